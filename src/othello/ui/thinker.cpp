#include "othello/ui/thinker.hpp"

namespace othello::ui {

void Thinker::start(Task task) {
    cancel();
    cancelled_ = false;
    result_ = std::async(std::launch::async, [this, task = std::move(task)] {
        if (!engine_) engine_.emplace();
        return task(*engine_, [this] { return cancelled_.load(); });
    });
}

void Thinker::cancel() {
    cancelled_ = true;
    result_ = {};  // Waits for the thread.
}

void Thinker::collect() {
    if (busy() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        result_.get()();
}

}  // namespace othello::ui
