#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <string_view>

#include "othello/rules/sides.hpp"

/// The evaluation: a sum of learned weights, one for what stands on each of 46 groups of squares,
/// one for each side's number of moves, and one for the number of empty squares.
namespace othello::engine {

/// Weights and scores count in eighths of a disc.
inline constexpr int per_disc = 8;

/// Groups that are turned or mirrored copies of one shape share their weights.
inline constexpr std::array<std::string_view, 11> shapes{"a1b1c1a2b2c2a3b3c3",
                                                         "a1b1c1d1e1a2b2c2d2e2",
                                                         "b2a1b1c1d1e1f1g1h1g2",
                                                         "a2b2c2d2e2f2g2h2",
                                                         "a3b3c3d3e3f3g3h3",
                                                         "a4b4c4d4e4f4g4h4",
                                                         "a1b2c3d4e5f6g7h8",
                                                         "b1c2d3e4f5g6h7",
                                                         "c1d2e3f4g5h6",
                                                         "d1e2f3g4h5",
                                                         "e1f2g3h4"};

inline constexpr int group_count = 46;
inline constexpr int feature_count = group_count + 3;

/// Three states for each square.
constexpr int arrangements(std::string_view shape) {
    return shape.empty() ? 1 : 3 * arrangements(shape.substr(2));
}

inline constexpr int shape_weights = [] {
    int total = 0;
    for (const auto shape : shapes) total += arrangements(shape);
    return total;
}();

/// What matters changes as the board fills, so every six moves have their own weights.
inline constexpr int stage_count = 10;
inline constexpr int stage_size = shape_weights + 3 * square_count;
inline constexpr int weight_count = stage_count * stage_size;

constexpr int stage_start(int empties) {
    return std::clamp((empties - 1) / 6, 0, stage_count - 1) * stage_size;
}

using Weights = std::span<const std::int8_t, weight_count>;

Weights built_in_weights();

/// One of the board's eight symmetries.
Square transformed(Square square, int symmetry);

/// Finds a position's features: the places of its weights within a stage.
class Patterns {
public:
    static const Patterns& get();

    template <class Visit>
    void for_each_feature(Sides sides, Bits own_moves, Bits other_moves, Visit visit) const {
        const Codes codes = codes_of(sides);
#pragma GCC unroll 46
        for (int group = 0; group < group_count; ++group) visit(starts_[group] + codes[group]);
        visit(shape_weights + std::popcount(own_moves));
        visit(shape_weights + square_count + std::popcount(other_moves));
        visit(shape_weights + 2 * square_count + std::popcount(sides.empties()));
    }

private:
    /// Each group's squares as a number in base 3: 0 is empty, 1 the mover's and 2 the opponent's.
    using Codes = std::array<std::uint16_t, 48>;

    Patterns();
    void add_group(int group, std::string_view shape, int symmetry);

    /// A code is a sum over squares, so it can be added up row by row, 16 groups at a time.
    Codes codes_of(Sides sides) const {
        using Lanes [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;
        const auto lanes = [&](Bits discs, int row) {
            return reinterpret_cast<const Lanes*>(row_codes_[row][discs >> 8 * row & 0xff].data());
        };
        Codes codes;
        for (std::size_t part = 0; part < 3; ++part) {
            Lanes sum{};
            for (int row = 0; row < board_size; ++row) sum += lanes(sides.other, row)[part];
            sum += sum;
            for (int row = 0; row < board_size; ++row) sum += lanes(sides.own, row)[part];
            std::memcpy(&codes[16 * part], &sum, sizeof sum);
        }
        return codes;
    }

    alignas(32) std::array<std::array<Codes, 256>, board_size> row_codes_{};
    std::array<int, group_count> starts_{};
};

}  // namespace othello::engine
