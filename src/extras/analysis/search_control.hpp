#pragma once

#include <atomic>
#include <stop_token>

#include "extras/analysis/limits.hpp"

namespace analysis {

/// Thrown through a search that is told to stop, so that no unfinished result is stored.
struct Stopped {};

/// Counts one thread's nodes, and stops it at its limits.
struct SearchControl {
    using Clock = std::chrono::steady_clock;

    std::stop_token stop;
    Clock::time_point deadline = Clock::time_point::max();
    std::uint64_t max_nodes = UINT64_MAX;
    const std::atomic<bool>* done = nullptr;  ///< Set when another thread has finished the job.
    std::uint64_t nodes = 0;
    std::uint64_t next_check = 0;

    static SearchControl from(const Limits& limits, std::stop_token stop) {
        return {std::move(stop),
                limits.time ? Clock::now() + *limits.time : Clock::time_point::max(),
                limits.nodes.value_or(UINT64_MAX)};
    }

    /// Throws Stopped. Reading the clock is slow, so the limits are checked only every 500 nodes.
    void check() {
        if (done && done->load(std::memory_order_relaxed)) throw Stopped();
        if (nodes < next_check) return;
        if (stop.stop_requested() || nodes >= max_nodes || Clock::now() >= deadline)
            throw Stopped();
        next_check = nodes + 500;
    }
};

}  // namespace analysis
