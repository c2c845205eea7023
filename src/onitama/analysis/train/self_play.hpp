#pragma once

#include <cmath>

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

/// The positions of so many games with random deals, each move searched for so many nodes, on all
/// cores. The result depends on the seed alone.
std::vector<Sample> self_play(const engine::Weights& weights, int games, int nodes,
                              std::uint64_t seed);

}  // namespace onitama::train
