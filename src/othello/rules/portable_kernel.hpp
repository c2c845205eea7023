#pragma once

#include <array>
#include <functional>

#include "othello/rules/sides.hpp"

namespace othello {

/// Columns b to g. A disc elsewhere cannot be flipped sideways, and masking it out keeps a
/// shifted line from wrapping into the next row.
inline constexpr Bits inner_columns = 0x7e7e7e7e7e7e7e7e;

/// The squares seen from one square, in the four directions that lead to higher bits and in the
/// four that lead to lower bits.
struct alignas(64) Rays {
    std::array<Bits, 4> up;
    std::array<Bits, 4> down;
};

constexpr Bits ray(Square from, int rows, int columns) {
    const auto next = Square::at(from.row() + rows, from.column() + columns);
    return next ? next->bit() | ray(*next, rows, columns) : 0;
}

inline constexpr auto rays = [] {
    std::array<Rays, square_count> table{};
    for (const Square s : SquareSet::all()) {
        table[s.index()] = {{ray(s, 0, 1), ray(s, 1, -1), ray(s, 1, 0), ray(s, 1, 1)},
                            {ray(s, 0, -1), ray(s, -1, 1), ray(s, -1, 0), ray(s, -1, -1)}};
    }
    return table;
}();

/// Finds moves and flips in plain C++.
struct PortableKernel {
    /// Runs `Function` compiled for this kernel's instructions. Hot recursions go through here.
    template <auto Function, class... Arguments>
    static auto call(Arguments... arguments) {
        return std::invoke(Function, arguments...);
    }

    /// The legal moves. A shift by 1 moves discs a column, by 8 a row, and by 7 or 9 diagonally.
    static Bits moves(Sides sides) {
        const Bits inner = sides.other & inner_columns;
        return sides.empties() &
               (line_ends(sides.own, inner, 1) | line_ends(sides.own, inner, 7) |
                line_ends(sides.own, sides.other, 8) | line_ends(sides.own, inner, 9));
    }

    /// `square` must be empty. On each ray, the nearest square that is not the opponent's must be
    /// ours, and then all before it flips. For x's move on the star, on a ray to higher bits:
    ///
    ///     the row   * o o x . x o .
    ///     line      0 1 1 1 1 1 1 1
    ///     stops     0 0 0 1 1 1 0 1    the squares of the line that are not the opponent's
    ///     anchor    0 0 0 1 0 0 0 0    the nearest stop, if it is ours
    ///     flipped   0 1 1 0 0 0 0 0    the line before the anchor
    static Bits flips(Sides sides, Square square) {
        Bits flipped = 0;
        for (const Bits line : rays[square.index()].up) {
            const Bits stops = line & ~sides.other;
            const Bits anchor = stops & -stops & sides.own;
            flipped |= line & (anchor - (anchor != 0));
        }
        for (const Bits line : rays[square.index()].down) {
            const Bits anchor = std::bit_floor((line & ~sides.other) | 1) & line & sides.own;
            flipped |= line & -(anchor << 1);
        }
        return flipped;
    }

    /// How many discs a move flips on the last empty square, where all but `own` is the opponent's.
    static int last_flips(Bits own, Square square) {
        return std::popcount(flips({own, ~own ^ square.bit()}, square));
    }

private:
    /// The squares just past each run of `other` that begins beside `own`, both ways along a line.
    static Bits line_ends(Bits own, Bits other, int step) {
        Bits up = other & (own << step);
        Bits down = other & (own >> step);
        for (int length = 2; length <= board_size - 2; ++length) {
            up |= other & (up << step);
            down |= other & (down >> step);
        }
        return (up << step) | (down >> step);
    }
};

}  // namespace othello
