#include "onitama/engine/levels.hpp"

#include <array>

namespace onitama::engine {
namespace {

struct Level {
    int depth;
    int noise;  ///< On the network's scale, where a student is worth about 150.
};

constexpr std::array<Level, 10> levels{{{0, 900},
                                        {1, 900},
                                        {1, 300},
                                        {2, 160},
                                        {3, 100},
                                        {4, 60},
                                        {5, 30},
                                        {7, 15},
                                        {11, 6},
                                        {18, 2}}};

}  // namespace

analysis::Limits level_limits(int level, std::optional<analysis::TimeLeft> clock) {
    const auto [depth, noise] = levels.at(level - 1);
    const analysis::Limits limits{.depth = depth,
                                  .solve_within = level == 10 ? 9 : 0,
                                  .nodes = 8'000'000,
                                  .noise = noise,
                                  .repeatable = true};
    // A game has no set length, so each move gets a share of what is left.
    return clock ? within_budget(limits, *clock, 20, 40) : limits;
}

}  // namespace onitama::engine
