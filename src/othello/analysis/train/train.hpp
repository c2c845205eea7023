#pragma once

#include <memory>
#include <random>
#include <span>
#include <vector>

#include "othello/analysis/engine/network.hpp"

namespace othello::train {

/// A position, and the margin that its mover should expect, in discs.
struct Sample {
    Sides sides;
    float margin;
};

struct Lookahead {
    int depth;
    int exact_empties;  ///< With this many empty squares or fewer, the labels are exact.

    /// Whether the network is good enough to rely on. If so, its estimates prune the search, keep
    /// the games close, and play the endings, which the solver then labels.
    bool trusts_network = false;
};

/// The network as real numbers, while it is being learned. It is plain data, so that a checkpoint
/// is its bytes.
struct Model {
    using Row = std::array<float, engine::unit_count>;

    alignas(64) std::array<Row, engine::row_count> rows;
    std::array<engine::Head, engine::head_count> heads;
    std::array<float, engine::row_count> visits;
    std::uint64_t seed;
    int rounds_done;

    static std::unique_ptr<Model> untrained(std::uint64_t seed);

    /// The inverse of `rounded`. The counts of visits start at zero again.
    static std::unique_ptr<Model> from(const engine::Weights& weights);

    /// One pass of stochastic gradient descent. Returns the error that it met on the way, as a root
    /// mean square in discs. `pace` scales every step.
    double learn(std::span<const Sample> samples, float pace);

    std::unique_ptr<engine::Weights> rounded() const;
};

/// The positions of `games` games that the network plays against itself, on all cores. The result
/// depends on the seed alone.
std::vector<Sample> self_play(const engine::Weights& weights, Lookahead lookahead, int games,
                              std::uint64_t seed);

}  // namespace othello::train
