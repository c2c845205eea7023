#pragma once

#include <atomic>
#include <cstdint>

#include "extras/analysis/stop_flag.hpp"
#include "support/base/time.hpp"

namespace analysis {

inline constexpr int unlimited = 1000;

/// The limits of a search. It ends at the first limit reached, or when its values are exact.
struct Limits {
    int depth = unlimited;
    int solve_within = 0;  ///< Within so many moves of the end, the search is exact.
    int probe_within = 0;  ///< Within so many moves, it goes to the end with some pruning.
    base::Timeout time;
    base::Timeout enough;  ///< After this long, the search begins no deeper iteration.
    std::optional<std::uint64_t> nodes;
    int lines = 1;

    /// The largest random amount added to a move's estimate for ranking, on the engine's scale.
    int noise = 0;
    int greed = 0;  ///< A ranking bonus for each piece that a move flips or captures.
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

    /// The moves still to be made in the current byo-yomi period, if `left` is part of one.
    int moves_owed = 0;

    /// Charges the time of one move to the clock.
    void spend(base::Duration time);
};

/// Tightens `limits` to one move's share of the clock. The mover has `moves_left` to make, of which
/// `hard_moves` will take thought.
Limits within_budget(Limits limits, const TimeLeft& clock, int hard_moves, int moves_left);

/// Thrown through a search that is told to stop, so that no unfinished result is stored.
struct Stopped {};

/// Counts one thread's nodes, and stops it at its limits.
struct SearchControl {
    using Clock = std::chrono::steady_clock;

    StopFlag stop;
    Clock::time_point deadline = Clock::time_point::max();
    std::uint64_t max_nodes = UINT64_MAX;
    const std::atomic<bool>* done = nullptr;  ///< Set when another thread has finished the job.
    std::uint64_t nodes = 0;
    std::uint64_t next_check = 0;

    static SearchControl from(const Limits& limits, StopFlag stop) {
        return {std::move(stop),
                limits.time ? Clock::now() + *limits.time : Clock::time_point::max(),
                limits.nodes.value_or(UINT64_MAX)};
    }

    /// Throws Stopped at a limit. It checks only every 500 nodes, as the clock is slow to read.
    void check() {
        if (done && done->load(std::memory_order_relaxed)) throw Stopped();
        if (nodes < next_check) return;
        if (stop.stop_requested() || nodes >= max_nodes || Clock::now() >= deadline)
            throw Stopped();
        next_check = nodes + 500;
    }
};

}  // namespace analysis
