#pragma once

#include <functional>
#include <thread>
#include <vector>

#include "othello/analysis/engine/worker.hpp"

namespace othello::engine {

/// The threads of one search. All of them run the same job, and share what they find through the
/// tables; the first to finish has the answer.
class ThreadPool {
public:
    using Job = std::function<int(Worker&)>;

    ThreadPool(Memory& memory, const SearchControl& control, int threads,
               MakeWorker make = make_worker);

    /// The one that runs on the caller's thread.
    Worker& main_worker() { return *workers_.front(); }

    std::uint64_t nodes() const;

    /// Throws Stopped if no thread finishes, and passes on any other exception from any thread. A
    /// small job is not worth starting threads for, so the main worker does it alone.
    int run(bool large, const Job& job);

private:
    std::vector<std::jthread> start_helpers(const std::function<void(Worker&)>& work);

    std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace othello::engine
