#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "onitama/analysis/engine/tactics.hpp"

/// The evaluation. It sees the cards through what they attack, so it knows any deck. Each square of
/// each plane has a row of weights; the rows are added and cut off at zero, and a head that depends
/// on the numbers of pieces gives the mover's lead.
namespace onitama::engine {

/// Scores count in hundredths of the lead that the network learns.
inline constexpr int per_lead = 100;
inline constexpr int largest_estimate = 2000;

inline constexpr int unit_count = 32;
inline constexpr int plane_count = 11;
inline constexpr int head_count = 25;

/// The first of the masters' rows, one for each square of each master. The heads' rows follow.
inline constexpr int master_rows = plane_count * square_count;
inline constexpr int head_rows = master_rows + 2 * square_count;
inline constexpr int row_count = head_rows + head_count;

/// The board turned half a circle.
inline Squares turned(Squares squares) {
    squares = __builtin_bswap32(squares);
    squares = (squares & 0x0f0f0f0f) << 4 | (squares >> 4 & 0x0f0f0f0f);
    squares = (squares & 0x33333333) << 2 | (squares >> 2 & 0x33333333);
    return ((squares & 0x55555555) << 1 | (squares >> 1 & 0x55555555)) >> (32 - square_count);
}

/// A position as its mover sees it, from Red's seat.
struct Features {
    std::array<Squares, plane_count> planes;
    std::array<int, 2> masters;
    int head;

    Features(const Tactics& tactics, const State& state) {
        const auto seen = [&](Squares squares) {
            return state.to_move == Color::Red ? squares : turned(squares);
        };
        const Squares own = seen(state.pieces_of(state.to_move));
        const Squares other = seen(state.pieces_of(opponent(state.to_move)));
        const Squares both_masters = seen(state.masters);
        const auto own_hand = state.hand_of(state.to_move);
        const auto other_hand = state.hand_of(opponent(state.to_move));
        const Squares ours = tactics.attacks(Color::Red, own_hand, own);
        const Squares theirs = tactics.attacks(Color::Blue, other_hand, other);
        masters = {std::countr_zero(own & both_masters), std::countr_zero(other & both_masters)};
        head = 5 * (std::popcount(own) - 1) + std::popcount(other) - 1;
        planes = {own & ~both_masters,
                  other & ~both_masters,
                  ours,
                  theirs,
                  tactics.attacks(Color::Red, {state.table, state.table}, own),
                  own & theirs,
                  other & ours,
                  ours & ~own & ~theirs,
                  theirs & ~other & ~ours,
                  tactics.reach(Color::Red, own_hand, masters[0]) & ~own & ~theirs,
                  tactics.reach(Color::Blue, other_hand, masters[1]) & ~other & ~ours};
    }
};

/// The network's weights, laid out as in weights.bin.
struct Weights {
    using Row = std::array<std::int16_t, unit_count>;

    /// What a head's sum is divided by.
    static constexpr int divisor = 1 << 12;

    std::array<Row, row_count> rows;
    std::array<Row, head_count> heads;
};

const Weights& built_in_weights();

class Network {
public:
    explicit Network(const Weights& weights);

    int evaluate(const Features& features) const {
        Units sum{};
        add(sum, weights_.rows[head_rows + features.head]);
        add(sum, weights_.rows[master_rows + features.masters[0]]);
        add(sum, weights_.rows[master_rows + square_count + features.masters[1]]);
#pragma GCC unroll 16
        for (int plane = 0; plane < plane_count; ++plane) {
#pragma GCC unroll 4
            for (int part = 0; part < parts; ++part)
                add(sum,
                    sums_[(plane * parts + part) << part_bits |
                          (features.planes[plane] >> part * part_bits & ((1 << part_bits) - 1))]);
        }
        const auto units = std::bit_cast<Weights::Row>(sum);
        int total = 0;
        for (int i = 0; i < unit_count; ++i)
            total += std::max<std::int16_t>(units[i], 0) * weights_.heads[features.head][i];
        return std::clamp(total / Weights::divisor, -largest_estimate, largest_estimate);
    }

private:
    static constexpr int part_bits = 9;
    static constexpr int parts = 3;

    using Lanes [[gnu::vector_size(32)]] = std::int16_t;
    struct Units {
        Lanes lanes[unit_count / 16];
    };

    static void add(Units& sum, const Weights::Row& row) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < std::size(sum.lanes); ++i) {
            Lanes some;
            std::memcpy(&some, &row[16 * i], sizeof some);
            sum.lanes[i] += some;
        }
    }

    Weights weights_;

    /// For each part of a plane, the sum of the rows of every set of its squares.
    struct alignas(64) Sum : Weights::Row {};
    std::vector<Sum> sums_;
};

}  // namespace onitama::engine
