#include "analysis/analyst.hpp"

namespace analysis {

void Analyst::start(Task task) {
    cancel();
    thread_ = std::jthread([this, task = std::move(task)](const std::stop_token& stop) {
        task(stop, [this](Sequel sequel) { post(std::move(sequel)); });
        post([this] { thread_.join(); });
    });
}

void Analyst::cancel() {
    thread_ = {};  // Asks it to stop, and waits.
    posted_.clear();
}

/// One at a time, since a sequel may cancel those behind it.
void Analyst::collect() {
    while (const Sequel sequel = take()) sequel();
}

void Analyst::post(Sequel sequel) {
    const std::scoped_lock lock(mutex_);
    posted_.push_back(std::move(sequel));
    wake_();
}

Analyst::Sequel Analyst::take() {
    const std::scoped_lock lock(mutex_);
    if (posted_.empty()) return {};
    Sequel first = std::move(posted_.front());
    posted_.erase(posted_.begin());
    return first;
}

}  // namespace analysis
