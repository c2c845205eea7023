#include "extras/analysis/background.hpp"

#include "support/base/translate.hpp"

namespace analysis {

NoResources::NoResources()
    : Refusal(text::tr("The engine cannot think: the system gives it too little memory.")) {}

void Background::start(Task task) try {
    cancel();
    thread_ = std::jthread([this, task = std::move(task)](const std::stop_token& stop) {
        const bool failed = !run(task, stop);
        post([this, failed] {
            thread_.join();
            if (failed) throw NoResources();
        });
    });
} catch (const std::system_error&) {
    throw NoResources();
}

bool Background::run(const Task& task, const std::stop_token& stop) try {
    task(stop, [this](Callback callback) { post(std::move(callback)); });
    return true;
} catch (const std::bad_alloc&) {
    return false;
}

void Background::cancel() {
    thread_ = {};  // Asks it to stop, and waits.
    posted_.clear();
}

/// One at a time, since a callback may cancel those behind it.
void Background::collect() {
    while (const Callback callback = take()) callback();
}

void Background::post(Callback callback) {
    const std::scoped_lock lock(mutex_);
    posted_.push_back(std::move(callback));
    wake_();
}

Background::Callback Background::take() {
    const std::scoped_lock lock(mutex_);
    if (posted_.empty()) return {};
    Callback first = std::move(posted_.front());
    posted_.erase(posted_.begin());
    return first;
}

}  // namespace analysis
