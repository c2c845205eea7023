#pragma once

#include <vector>

#include "othello/engine/patterns.hpp"

namespace othello::train {

/// A position, and the margin that its mover should expect, in eighths of a disc.
struct Sample {
    Sides sides;
    float margin;
};

/// The positions of `games` games that the engine plays against itself, on all cores. The result
/// depends on the seed alone.
std::vector<Sample> self_play(engine::Weights weights, int games, std::uint64_t seed);

}  // namespace othello::train
