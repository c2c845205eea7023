#pragma once

#include <deque>
#include <thread>

#include "othello/engine/solver.hpp"

namespace othello::engine {

/// The threads of one search. All of them work on the same question, and share what they find
/// through the tables; the first to finish has the answer.
template <class Kernel>
class ThreadPool {
public:
    struct Worker {
        SearchControl control;
        Midgame<Kernel> midgame;
        Solver<Kernel> solver;

        Worker(Memory& memory, Table<Proof>& small_table, SearchControl limits)
            : control(std::move(limits)),
              midgame(memory, control),
              solver(memory, small_table, midgame, control) {}
    };

    ThreadPool(Memory& memory, const SearchControl& limits, int threads) {
        while (std::ssize(memory.small_proofs) < threads)
            memory.small_proofs.emplace_back(small_table_bits);
        for (int i = 0; i < threads; ++i)
            workers_.emplace_back(memory, memory.small_proofs[i], limits);
    }

    Worker& leader() { return workers_.front(); }

    std::uint64_t nodes() const {
        std::uint64_t total = 0;
        for (const Worker& worker : workers_) total += worker.control.nodes;
        return total;
    }

    /// Throws Stopped. A small question is not worth starting threads for.
    template <class Question>
    int ask(bool large, Question question) {
        if (!large || workers_.size() == 1) return question(leader());
        std::atomic<bool> answered = false;
        int answer = 0;
        const auto work = [&](Worker& worker) {
            worker.control.answered = &answered;
            try {
                const int found = question(worker);
                if (!answered.exchange(true)) answer = found;
            } catch (const Stopped&) {
                worker.control.next_check = 0;
            }
            worker.control.answered = nullptr;
        };
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < workers_.size(); ++i)
            helpers.emplace_back(work, std::ref(workers_[i]));
        work(leader());
        helpers.clear();
        if (!answered) throw Stopped();
        return answer;
    }

private:
    static constexpr int small_table_bits = 13;

    std::deque<Worker> workers_;
};

}  // namespace othello::engine
