#include "extras/analysis/background.hpp"

#include "support/base/translate.hpp"

namespace analysis {

NoResources::NoResources()
    : Refusal(text::tr("The engine cannot think: the system gives it too little memory.")) {}

void Background::start(Task task) try {
    cancel();
    stop_ = {};
    thread_ = std::thread([this, task = std::move(task)] {
        bool failed = false;
        try {
            task(stop_, [this](Callback callback) { post(std::move(callback)); });
        } catch (const std::bad_alloc&) {
            failed = true;
        }
        post([this, failed] {
            thread_.join();
            if (failed) throw NoResources();
        });
    });
} catch (const std::system_error&) {
    throw NoResources();
}

void Background::cancel() {
    stop_.request_stop();
    if (thread_.joinable()) thread_.join();
    posted_.clear();
}

/// Callbacks are taken one at a time, since one may cancel those that follow it.
void Background::collect() {
    for (std::unique_lock lock(mutex_); !posted_.empty(); lock.lock()) {
        const Callback first = std::move(posted_.front());
        posted_.erase(posted_.begin());
        lock.unlock();
        first();
    }
}

void Background::post(Callback callback) {
    const std::scoped_lock lock(mutex_);
    posted_.push_back(std::move(callback));
    wake_();
}

}  // namespace analysis
