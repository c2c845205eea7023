#pragma once

#include <tuple>

#include "othello/rules/sides.hpp"

namespace othello {

inline constexpr int symmetry_count = 8;

/// The square's image. Symmetries 0 to 3 take a1 to each corner; 4 to 7 first mirror diagonally.
constexpr Square transformed(Square square, int symmetry) {
    const int row = symmetry & 4 ? square.column() : square.row();
    const int column = symmetry & 4 ? square.row() : square.column();
    return Square((symmetry & 1 ? 7 - row : row) * board_size +
                  (symmetry & 2 ? 7 - column : column));
}

/// The symmetry that undoes this one.
constexpr int inverse(int symmetry) {
    return symmetry == 5 || symmetry == 6 ? 11 - symmetry : symmetry;
}

constexpr Bits transformed(Bits squares, int symmetry) {
    // Swaps the squares in `mask` with those so many places above them.
    const auto swap = [&](Bits mask, int places) {
        const Bits differing = (squares ^ squares >> places) & mask;
        squares ^= differing | differing << places;
    };
    if (symmetry & 4) {
        swap(0x00000000f0f0f0f0, 28);
        swap(0x0000cccc0000cccc, 14);
        swap(0x00aa00aa00aa00aa, 7);
    }
    if (symmetry & 2) {
        swap(0x0f0f0f0f0f0f0f0f, 4);
        swap(0x3333333333333333, 2);
        swap(0x5555555555555555, 1);
    }
    return symmetry & 1 ? __builtin_bswap64(squares) : squares;
}

constexpr Sides transformed(Sides sides, int symmetry) {
    return {transformed(sides.own, symmetry), transformed(sides.other, symmetry)};
}

/// The symmetry that turns this position into its standard form, which its mirror images share.
inline int standard_form(Sides sides) {
    const auto key = [&](int symmetry) {
        const Sides image = transformed(sides, symmetry);
        return std::tuple(image.own, image.other);
    };
    int best = 0;
    for (int symmetry = 1; symmetry < symmetry_count; ++symmetry)
        best = key(symmetry) < key(best) ? symmetry : best;
    return best;
}

inline Sides in_standard_form(Sides sides) { return transformed(sides, standard_form(sides)); }

}  // namespace othello
