#pragma once

#include <tuple>

#include "othello/rules/sides.hpp"

namespace othello::engine {

inline constexpr int symmetry_count = 8;

/// Symmetries 0 to 3 take a1 to each corner, and 4 to 7 do so after mirroring in the diagonal.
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

inline Sides transformed(Sides sides, int symmetry) {
    Sides image;
    for (const Square square : SquareSet(sides.own))
        image.own |= transformed(square, symmetry).bit();
    for (const Square square : SquareSet(sides.other))
        image.other |= transformed(square, symmetry).bit();
    return image;
}

/// The symmetry that gives the same image for all eight forms of a position.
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

}  // namespace othello::engine
