#pragma once

#include <array>

#include "extras/analysis/limits.hpp"

namespace onitama::engine {

struct Level {
    int depth;
    int noise;  ///< On the network's scale, where a student is worth about 150.
    int greed = 0;
};

/// The low levels err as beginners do: they grab what they can, and level 1 overlooks the reply.
inline constexpr std::array<Level, 10> levels{{{0, 100, 150},
                                               {1, 1100, 450},
                                               {1, 330, 170},
                                               {2, 260},
                                               {3, 190},
                                               {4, 136},
                                               {5, 92},
                                               {6, 60},
                                               {7, 30},
                                               {9, 14}}};

/// The search limits of a level from 1 to 10.
inline analysis::Limits level_limits(int level, std::optional<analysis::TimeLeft> clock) {
    const auto [depth, noise, greed] = levels.at(level - 1);
    const analysis::Limits limits{
        .depth = depth, .noise = noise, .greed = greed, .repeatable = true};
    // A game has no set length, so each move gets a share of what is left.
    return clock ? within_budget(limits, *clock, 20, 40) : limits;
}

}  // namespace onitama::engine
