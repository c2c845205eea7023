#pragma once

#include "analysis/watch.hpp"
#include "onitama/engine/cache.hpp"

namespace onitama::engine {

/// What has been shown of a state: its mover wins within so many plies, and not within so many.
struct Proof {
    std::uint8_t within = UINT8_MAX;
    std::uint8_t not_within = 0;
};

/// Looks for forced wins, with no evaluation and no pruning, so its answers are certain. The game
/// must not be over. It throws analysis::Stopped.
class Prover {
public:
    Prover(const Tactics& tactics, Cache<Proof>& table, analysis::Watch& watch)
        : tactics_(tactics), table_(table), watch_(watch) {}

    /// Whether the mover can force a win within so many plies, and whether the other player can.
    bool wins(const State& state, int plies);
    bool loses(const State& state, int plies);

private:
    const Tactics& tactics_;
    Cache<Proof>& table_;
    analysis::Watch& watch_;
};

}  // namespace onitama::engine
