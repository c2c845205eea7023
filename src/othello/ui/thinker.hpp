#pragma once

#include <future>

#include "othello/engine/engine.hpp"

namespace othello::ui {

/// Runs the engine on one task at a time, beside the loop. There is no engine, and no thread,
/// until the first task.
class Thinker {
public:
    /// A task must not touch the session. It returns what to do there with its result.
    using Sequel = std::function<void()>;
    using Task = std::function<Sequel(engine::Engine&, const engine::ShouldStop&)>;

    ~Thinker() { cancel(); }

    /// Cancels any task before it.
    void start(Task task);
    void cancel();
    bool busy() const { return result_.valid(); }

    /// Runs the sequel, if the task is done.
    void collect();

private:
    std::optional<engine::Engine> engine_;
    std::atomic<bool> cancelled_ = false;
    std::future<Sequel> result_;
};

}  // namespace othello::ui
