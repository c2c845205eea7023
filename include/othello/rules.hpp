#pragma once

#include <optional>
#include <stdexcept>

#include "othello/position.hpp"

// The rules of Othello. A move puts a disc on an empty square. From there, look along each of the
// eight directions: an unbroken run of the opponent's discs that ends at one of the mover's own is
// flipped. Here Black (x) plays on the star:
//
//       a b c d e           a b c d e
//     1 * o o x .         1 x x x x .     right: b1 and c1 end at Black's d1, so they flip
//     2 o o . . .   ->    2 o x . . .     diagonal: b2 ends at Black's c3, so it flips
//     3 . . x . .         3 . . x . .     down: a2 ends at an empty square, so it stays
//
// A move is legal only if it flips a disc. A player with no legal move passes, and when neither has
// one the game is over: whoever has more discs wins.
namespace othello {

enum class MoveError : std::uint8_t { GameOver, Occupied, FlipsNothing, MoveAvailable };

/// Thrown by `play` and `pass`. Its text reads like "d4 is occupied".
class IllegalMove : public std::runtime_error {
public:
    /// `square` is empty for a pass.
    IllegalMove(MoveError reason, std::optional<Square> square);
    MoveError reason() const { return reason_; }

private:
    MoveError reason_;
};

struct Score {
    int black = 0;
    int white = 0;

    bool operator==(const Score&) const = default;
};

struct Outcome {
    std::optional<Color> winner;  ///< Empty for a draw.
    Score discs;                  ///< As they stand on the board.
    Score tournament;             ///< Empty squares go to the winner; a draw is 32-32.
};

/// The squares where the side to move may play.
SquareSet legal_moves(const Position& position);

/// The discs that playing `square` would flip: none, if the move is not legal.
SquareSet flips(const Position& position, Square square);

/// Why `square` cannot be played, or nothing if it can.
std::optional<MoveError> why_illegal(const Position& position, Square square);

/// The position after a move, with the opponent to move even if they must pass.
Position play(const Position& position, Square square);

/// Whether the side to move has no move while the opponent has one.
bool must_pass(const Position& position);

/// The position after a pass, which is legal only when it is forced.
Position pass(const Position& position);

/// The same position, or the one after the pass if a pass is forced.
Position skip_forced_pass(const Position& position);

/// Whether neither side can move.
bool is_over(const Position& position);

/// The result, once the game is over.
std::optional<Outcome> outcome(const Position& position);

/// The start of a game in which Black has up to four corners: a1, h8, h1, a8.
Position handicap_start(int corners);

}  // namespace othello
