#pragma once

#include "othello/rules.hpp"

/// The patterns on a board that a player learns to see.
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
inline SquareSet around(SquareSet squares) {
    const auto bits = squares.bits();
    const auto row = bits | (bits & 0x7f7f7f7f7f7f7f7f) << 1 | (bits & 0xfefefefefefefefe) >> 1;
    return SquareSet(row | row << 8 | row >> 8);
}

/// The empty corner that a square touches.
inline std::optional<Square> empty_corner_beside(const Board& board, Square square) {
    const SquareSet found = (around(only(square)) - only(square)) & corners & board.empties();
    return found.empty() ? std::nullopt : std::optional(*found.begin());
}

/// The empty corner that `move` touches and `better` does not.
inline std::optional<Square> corner_exposed(const Board& board, Square move, Square better) {
    const auto corner = empty_corner_beside(board, move);
    return corner == empty_corner_beside(board, better) ? std::nullopt : corner;
}

/// The empty squares that are joined to `square`.
inline SquareSet region_of(const Board& board, Square square) {
    for (SquareSet region = only(square);;) {
        const SquareSet grown = around(region) & board.empties();
        if (grown == region) return region;
        region = grown;
    }
}

/// The discs that a move flips on the outside, where they touch an empty square. A move that flips
/// none is quiet.
inline SquareSet outside_flips(const Position& position, Square move) {
    return flips(position, move) & around(position.board.empties() - only(move));
}

/// The moves that neither let the opponent take a corner that they could not take before, nor lie
/// diagonally beside an empty corner.
inline SquareSet safe_moves(const Position& position) {
    constexpr SquareSet x_squares(0x0042000000004200);
    const SquareSet closed = corners - legal_moves({position.board, opponent(position.to_move)});
    const SquareSet risky = x_squares & around(corners & position.board.empties());
    SquareSet safe;
    for (const Square move : legal_moves(position) - risky) {
        if ((legal_moves(play(position, move)) & closed).empty()) safe.insert(move);
    }
    return safe;
}

}  // namespace othello::coach
