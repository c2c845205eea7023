#pragma once

#include "othello/rules.hpp"

/// What a player learns to see on a board.
namespace othello::coach {

inline constexpr SquareSet corners(0x8100000000000081);
inline constexpr std::array edges{SquareSet(0xff), SquareSet(0xffULL << 56),
                                  SquareSet(0x0101010101010101), SquareSet(0x8080808080808080)};

constexpr SquareSet operator&(SquareSet one, SquareSet other) {
    return SquareSet(one.bits() & other.bits());
}
constexpr SquareSet operator|(SquareSet one, SquareSet other) {
    return SquareSet(one.bits() | other.bits());
}
constexpr SquareSet operator-(SquareSet all, SquareSet some) {
    return SquareSet(all.bits() & ~some.bits());
}
constexpr SquareSet only(Square square) { return SquareSet(square.bit()); }

/// The squares, and all that touch them across or diagonally.
SquareSet around(SquareSet squares);

/// The empty corner that a square touches.
std::optional<Square> empty_corner_beside(const Board& board, Square square);

/// The empty corner that `move` touches and `better` does not.
std::optional<Square> corner_exposed(const Board& board, Square move, Square better);

/// The empty squares that are joined to `square`.
SquareSet region_of(const Board& board, Square square);

/// The discs that a move flips on the outside, where they touch an empty square. A move that flips
/// none is quiet.
SquareSet outside_flips(const Position& position, Square move);

/// A move is safe unless it lets the opponent take a corner that they could not take before, or
/// lies diagonally beside an empty corner.
SquareSet safe_moves(const Position& position);

/// Five discs in a row and three empty squares, with both corners among those.
bool is_unbalanced(const Board& board, Color color, SquareSet edge);

}  // namespace othello::coach
