#pragma once

#include "onitama/engine/prover.hpp"
#include "onitama/engine/search.hpp"

namespace onitama::engine {

/// What lasts from one search to the next.
struct Memory {
    Network network;
    Cache<Estimate> estimates;
    Cache<Proof> proofs;
    Deal deal;
    std::optional<Tactics> tactics;
    std::optional<Endgames> endgames;

    Memory(int bits, const Weights& weights)
        : network(weights), estimates(bits), proofs(bits - 1) {}

    void prepare(const Rules& rules, const analysis::Limits& limits) {
        const bool brief =
            limits.time.value_or(base::Duration::max()).count() < 300 || limits.depth <= 11;
        estimates.confine(brief ? 3 : 0);
        proofs.confine(brief ? 3 : 0);
        const bool afresh = limits.repeatable;
        const bool new_deal = rules.deal() != deal;
        if (new_deal) endgames.emplace(tactics.emplace(rules));
        if (new_deal) deal = rules.deal();
        if (new_deal || afresh) estimates.forget();
        if (new_deal || afresh) proofs.forget();
    }
};

}  // namespace onitama::engine
