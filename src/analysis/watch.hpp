#pragma once

#include <atomic>
#include <stop_token>

#include "analysis/limits.hpp"

namespace analysis {

/// Thrown through a search that is told to stop, so that nothing half done is stored.
struct Stopped {};

/// Counts one thread's nodes, and stops it when its time has come.
struct Watch {
    using Clock = std::chrono::steady_clock;

    std::stop_token stop;
    Clock::time_point deadline = Clock::time_point::max();
    std::uint64_t most_nodes = UINT64_MAX;
    const std::atomic<bool>* answered = nullptr;  ///< Set when another thread has finished the job.
    std::uint64_t nodes = 0;
    std::uint64_t next_look = 0;

    static Watch over(const Limits& limits, std::stop_token stop) {
        return {std::move(stop),
                limits.time ? Clock::now() + *limits.time : Clock::time_point::max(),
                limits.nodes.value_or(UINT64_MAX)};
    }

    void check() {
        if (answered && answered->load(std::memory_order_relaxed)) throw Stopped();
        if (nodes < next_look) return;
        if (stop.stop_requested() || nodes >= most_nodes || Clock::now() >= deadline)
            throw Stopped();
        next_look = nodes + 500;
    }
};

}  // namespace analysis
