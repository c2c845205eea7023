#pragma once

#include <cmath>
#include <random>

#include "onitama/analysis/engine/network.hpp"

namespace onitama::train {

/// Turns any lead into how the game should end, from -1 for a loss to 1 for a win. It uses no
/// function of the maths library, so that every platform learns the same.
inline float prospect(float lead) { return lead / std::sqrt(1 + lead * lead); }

/// A calm position, and its mover's prospect.
struct Sample {
    engine::Features features;
    float prospect;
};

/// The network as real numbers, while it is being learned.
class Model {
public:
    explicit Model(std::mt19937_64& random);

    /// One step of stochastic gradient descent, on the sample or its mirror image. Returns the
    /// error.
    float learn(const Sample& sample, bool mirrored, float rate);

    engine::Weights rounded() const;

private:
    using Row = std::array<float, engine::unit_count>;

    Row units(const engine::Features& features, bool mirrored) const;
    float lead(const Row& units, int head) const;

    std::array<Row, engine::row_count> rows_{};

    /// A head is the sum of two rows, so that a rare one starts from what the others have learned.
    std::array<Row, engine::head_count> heads_{};
    Row common_head_{};
};

/// The positions of so many games with random deals, each move searched for so many nodes, on all
/// cores. The result depends on the seed alone.
std::vector<Sample> self_play(const engine::Weights& weights, int games, int nodes,
                              std::uint64_t seed);

}  // namespace onitama::train
