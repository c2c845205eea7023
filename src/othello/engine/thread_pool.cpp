#include "othello/engine/thread_pool.hpp"

#include <thread>

namespace othello::engine {

ThreadPool::ThreadPool(Memory& memory, const SearchControl& control, int threads, MakeWorker make) {
    constexpr int small_table_bits = 13;
    while (std::ssize(memory.small_proofs) < threads)
        memory.small_proofs.emplace_back(small_table_bits);
    for (int i = 0; i < threads; ++i) {
        workers_.push_back(make(memory, memory.small_proofs[i]));
        workers_.back()->control = control;
    }
}

std::uint64_t ThreadPool::nodes() const {
    std::uint64_t total = 0;
    for (const auto& worker : workers_) total += worker->control.nodes;
    return total;
}

int ThreadPool::run(bool large, const Job& job) {
    if (!large || workers_.size() == 1) return job(main_worker());
    std::atomic<bool> answered = false;
    int answer = 0;
    const auto work = [&](Worker& worker) {
        worker.control.answered = &answered;
        try {
            const int found = job(worker);
            if (!answered.exchange(true)) answer = found;
        } catch (const Stopped&) {
            worker.control.next_check = 0;
        }
        worker.control.answered = nullptr;
    };
    std::vector<std::jthread> helpers;
    for (std::size_t i = 1; i < workers_.size(); ++i)
        helpers.emplace_back(work, std::ref(*workers_[i]));
    work(main_worker());
    helpers.clear();
    if (!answered) throw Stopped();
    return answer;
}

}  // namespace othello::engine
