#pragma once

#include "extras/analysis/limits.hpp"
#include "onitama/analysis/engine/table.hpp"

namespace onitama::engine {

/// The prover's table entry: the mover can win `within` so many plies, but `not_within` so many.
struct Proof {
    std::uint8_t within = UINT8_MAX;
    std::uint8_t not_within = 0;
};

/// Looks for forced wins, with no evaluation and no pruning, so its answers are certain. The game
/// must not be over. It throws analysis::Stopped.
class Prover {
public:
    Prover(const Tactics& tactics, Table<Proof>& table, analysis::SearchControl& control)
        : tactics_(tactics), table_(table), control_(control) {}

    /// Whether the mover can force a win within so many plies, and whether the other player can.
    bool wins(const State& state, int plies);
    bool loses(const State& state, int plies);

private:
    const Tactics& tactics_;
    Table<Proof>& table_;
    analysis::SearchControl& control_;
};

}  // namespace onitama::engine
