#pragma once

#include "onitama/analysis/engine/prover.hpp"
#include "onitama/analysis/engine/search.hpp"

namespace onitama::engine {

/// What lasts from one search to the next.
struct Memory {
    Network network;
    Table<Estimate> estimates;
    Table<Proof> proofs;
    Deal deal;
    std::optional<Tactics> tactics;
    std::optional<Endgames> endgames;

    Memory(int bits, const Weights& weights)
        : network(weights), estimates(bits), proofs(bits - 1) {}

    void prepare(const Rules& rules, const analysis::Limits& limits) {
        const bool brief =
            limits.time.value_or(base::Duration::max()).count() < 300 || limits.depth <= 11;
        estimates.shrink(brief ? 3 : 0);
        proofs.shrink(brief ? 3 : 0);
        const bool new_deal = rules.deal() != deal;
        if (new_deal) {
            deal = Deal(rules.deal());  // Copied first, so that a failure changes nothing.
            tactics.emplace(rules);
            endgames.emplace(*tactics);
        }
        if (new_deal || limits.repeatable) {
            estimates.clear();
            proofs.clear();
        }
    }
};

}  // namespace onitama::engine
