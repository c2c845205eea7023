#pragma once

#include <iosfwd>

#include "onitama/exceptions.hpp"
#include "onitama/player.hpp"
#include "onitama/spot.hpp"

namespace onitama {

/// The arguments of `Game::make_move`.
struct Move {
    Card card;
    Position offset;  ///< As printed on the card.
    Position from;

    /// Where the piece lands. Blue sits at the top, so Blue's offsets are turned half a circle.
    Position destination(Color mover) const {
        const int sign = mover == Color::Red ? 1 : -1;
        return {from.row + sign * offset.row, from.column + sign * offset.column};
    }
};

/// A game of Onitama that enforces every rule. It hands out copies only, and a call that throws
/// has changed nothing.
class Game {
public:
    virtual ~Game() = default;

    /// The spot at `position`. A position off the board gives a spot with no piece and no colour.
    virtual Spot spot(Position position) const = 0;
    Color spot_color(Position position) const { return spot(position).color; }
    std::optional<Piece> piece(Position position) const { return spot(position).piece; }

    virtual Card table_card() const = 0;
    virtual Player red_player() const = 0;
    virtual Player blue_player() const = 0;

    /// Who is to move: None once the game is over.
    virtual Color turn() const = 0;

    /// The mover's legal moves. There are none when the mover must pass, or once the game is over.
    virtual std::vector<Move> legal_moves() const = 0;

    /// Moves the piece at `from` by one of the card's offsets, given as printed for either colour.
    virtual void make_move(const Card& card, Position offset, Position from) = 0;
    void make_move(const Move& move) { make_move(move.card, move.offset, move.from); }

    /// Exchanges `card` for the table card, when no move is possible.
    virtual void pass(const Card& card) = 0;

    virtual bool has_won(Color color) const = 0;

    /// Prints the board in six lines: r and b are students, R and B masters.
    virtual void print_board(std::ostream& out) const = 0;
};

}  // namespace onitama
