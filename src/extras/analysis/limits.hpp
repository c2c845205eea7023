#pragma once

#include <cstdint>

#include "support/base/time.hpp"

namespace analysis {

inline constexpr int unlimited = 1000;

/// A search ends at the first of these that it meets, or when its values are exact.
struct Limits {
    int depth = unlimited;
    int solve_within = 0;  ///< So many moves from the end, it goes past `depth` to be exact.
    int probe_within = 0;  ///< Likewise, but still pruning what is very unlikely to matter.
    base::Timeout time;
    base::Timeout enough;  ///< After this long, it begins no deeper iteration.
    std::optional<std::uint64_t> nodes;
    int lines = 1;

    /// The most that chance adds to an estimate when the moves are ranked, on the engine's scale.
    int noise = 0;
    int greed = 0;  ///< What each piece that a move takes adds to it likewise.
    std::uint64_t seed = 0;
    bool repeatable = false;  ///< No earlier search, and no second thread, may sway the result.
};

/// The mover's clock.
struct TimeLeft {
    base::Duration left{};
    base::Duration increment{};

    /// Byo-yomi: once `left` is used up, each `period` must do for `period_moves` moves.
    base::Duration period{};
    int period_moves = 0;

    /// If `left` is what remains of such a period: the moves still to be made in it.
    int moves_owed = 0;

    /// Accounts for one move.
    void spend(base::Duration time);
};

/// Tightens `limits` to one move's share of the clock. The mover has `moves_left` to make, of which
/// `hard_moves` will take thought.
Limits within_budget(Limits limits, const TimeLeft& clock, int hard_moves, int moves_left);

}  // namespace analysis
