#pragma once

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
    int exact_empties;  ///< From here on, the labels are exact.

    /// Needs a network that is already good: its estimates prune the search, steer the games
    /// towards close ones, and play the endings, which the solver then labels.
    bool trusts_network = false;
};

/// The positions of `games` games that the network plays against itself, on all cores. The result
/// depends on the seed alone.
std::vector<Sample> self_play(const engine::Weights& weights, Lookahead lookahead, int games,
                              std::uint64_t seed);

}  // namespace othello::train
