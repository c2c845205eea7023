#pragma once

#include <exception>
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
               MakeWorker make = make_worker) {
        constexpr int small_table_bits = 13;
        while (std::ssize(memory.small_proofs) < threads)
            memory.small_proofs.emplace_back(small_table_bits);
        for (int i = 0; i < threads; ++i) {
            workers_.push_back(make(memory, memory.small_proofs[i]));
            workers_.back()->control = control;
        }
    }

    /// The worker that runs on the caller's thread.
    Worker& main_worker() { return *workers_.front(); }

    std::uint64_t nodes() const {
        std::uint64_t total = 0;
        for (const auto& worker : workers_) total += worker->control.nodes;
        return total;
    }

    /// Runs `job` on all threads if it is `large`, and otherwise on the main worker alone. Throws
    /// Stopped if no thread finishes, and passes on any other exception from any thread.
    int run(bool large, const Job& job) {
        if (!large || workers_.size() == 1) return job(main_worker());
        std::atomic<bool> done = false;
        std::optional<int> answer;
        std::exception_ptr failure;
        // The first thread to answer, or to fail, ends the job for all.
        const auto work = [&](Worker& worker) {
            worker.control.done = &done;
            try {
                const int found = job(worker);
                if (!done.exchange(true)) answer = found;
            } catch (const Stopped&) {
                worker.control.next_check = 0;
            } catch (...) {
                if (!done.exchange(true)) failure = std::current_exception();
            }
            worker.control.done = nullptr;
        };
        std::vector<std::thread> helpers;
        for (std::size_t i = 1; i < workers_.size(); ++i) {
            try {
                helpers.emplace_back(work, std::ref(*workers_[i]));
            } catch (const std::exception&) {
                break;  // The system has no more threads, but any one can do the whole job.
            }
        }
        work(main_worker());
        for (std::thread& helper : helpers) helper.join();
        if (failure) std::rethrow_exception(failure);
        if (!answer) throw Stopped();
        return *answer;
    }

private:
    std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace othello::engine
