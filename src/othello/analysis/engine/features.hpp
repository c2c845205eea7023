#pragma once

#include <array>
#include <cstring>
#include <string_view>

#include "othello/rules/sides.hpp"

/// What the network sees of a position: the board from each of its four corners, as the
/// arrangements of small groups of squares. Each arrangement names one row of weights.
namespace othello::engine {

/// The groups as seen from a1. The first five are also taken mirrored in the diagonal.
inline constexpr std::array<std::string_view, 11> shapes{
    "a1b1c1d1e1a2b2c2d2e2", "b2a1b1c1d1e1f1g1h1g2", "a2b2c2d2e2f2g2h2", "a3b3c3d3e3f3g3h3",
    "a4b4c4d4e4f4g4h4",     "a1b1c1a2b2c2a3b3c3",   "a1b2c3d4e5f6g7h8", "g1f2e3d4c5b6a7",
    "f1e2d3c4b5a6",         "e1d2c3b4a5",           "d1c2b3a4"};
inline constexpr int mirrored_shapes = 5;

/// An eighth of the board, in which the network sees where each side can move.
inline constexpr std::string_view octant = "a1b1c1d1b2c2d2c3d3";

inline constexpr int disc_groups = 16;
constexpr int shape_of(int group) {
    return group < 2 * mirrored_shapes ? group / 2 : group - mirrored_shapes;
}

/// How many ways a shape can be filled, with three states for each square.
constexpr int arrangements(std::string_view shape) {
    return shape.empty() ? 1 : 3 * arrangements(shape.substr(2));
}

/// Where each shape's rows begin, and last where they all end.
inline constexpr auto shape_rows = [] {
    std::array<int, shapes.size() + 1> starts{};
    for (std::size_t i = 0; i < shapes.size(); ++i)
        starts[i + 1] = starts[i] + arrangements(shapes[i]);
    return starts;
}();

inline constexpr int octant_codes = 1 << octant.size() / 2;
inline constexpr int move_rows = shape_rows.back();
inline constexpr int count_rows = move_rows + 2 * octant_codes;
inline constexpr int row_count = count_rows + 3 * (square_count + 1);

inline constexpr int rows_per_corner = disc_groups + 4;
inline constexpr int shared_rows = 3;

/// The row for the same arrangement mirrored in the diagonal. The two must hold equal weights.
int mirrored_row(int row);

/// Tables that give the codes a board row at a time, which works since codes are sums over squares.
struct CodeTables {
    /// The discs as a number in base 3, for each corner and group: 0 is empty, 1 the mover's and 2
    /// the opponent's.
    using DiscCodes = std::array<std::array<std::uint16_t, disc_groups>, 4>;
    /// The legal moves as a number in base 2, for each octant.
    using MoveCodes = std::array<std::uint16_t, 8>;

    /// The tables. They are built on first use, so a game between two people never builds them.
    static const CodeTables& get();

    alignas(64) std::array<std::array<DiscCodes, 256>, board_size> discs{};
    std::array<std::array<MoveCodes, 256>, board_size> moves{};
};

class Features {
public:
    Features(const CodeTables& tables, Sides sides, Bits own_moves, Bits other_moves)
        : counts_{std::popcount(sides.empties()), std::popcount(own_moves),
                  std::popcount(other_moves)} {
        using Wide [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;
        using Narrow [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;
#pragma GCC unroll 4
        for (int corner = 0; corner < 4; ++corner) {
            Wide sum{};
            add_rows(sum, tables.discs, sides.other, corner);
            sum += sum;
            add_rows(sum, tables.discs, sides.own, corner);
            std::memcpy(&discs_[corner], &sum, sizeof sum);
        }
        for (int side = 0; side < 2; ++side) {
            Narrow sum{};
            add_rows(sum, tables.moves, side == 0 ? own_moves : other_moves, 0);
            std::memcpy(&moves_[side], &sum, sizeof sum);
        }
    }

    int empties() const { return counts_[0]; }

    /// The rows that count for every corner.
    template <class Visit>
    void for_each_shared_row(Visit visit) const {
        for (int i = 0; i < shared_rows; ++i)
            visit(count_rows + i * (square_count + 1) + counts_[i]);
    }

    template <class Visit>
    void for_each_row(int corner, Visit visit) const {
        // Loads are the bottleneck, so each one fetches four codes.
        const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(discs_[corner]);
#pragma GCC unroll 16
        for (int group = 0; group < disc_groups; ++group)
            visit(shape_rows[shape_of(group)] + (words[group / 4] >> group % 4 * 16 & 0xffff));
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i)
            visit(move_rows + i / 2 * octant_codes + moves_[i / 2][corner + i % 2 * 4]);
    }

private:
    template <class Lanes, class Table>
    static void add_rows(Lanes& sum, const Table& table, Bits squares, int part) {
        for (int row = 0; row < board_size; ++row) {
            Lanes codes;
            std::memcpy(&codes,
                        reinterpret_cast<const char*>(&table[row][squares >> 8 * row & 0xff]) +
                            part * sizeof codes,
                        sizeof codes);
            sum += codes;
        }
    }

    CodeTables::DiscCodes discs_;
    std::array<CodeTables::MoveCodes, 2> moves_;
    std::array<int, shared_rows> counts_;
};

}  // namespace othello::engine
