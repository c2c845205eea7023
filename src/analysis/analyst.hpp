#pragma once

#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace analysis {

/// Runs one task at a time beside the loop. There is no thread until the first.
class Analyst {
public:
    /// What to do with a result, on the loop's thread. A task itself must touch nothing of a mode.
    using Sequel = std::function<void()>;
    using Post = std::function<void(Sequel)>;
    using Task = std::function<void(const std::stop_token&, const Post&)>;

    /// `wake` is called from the task's thread when there is something to collect.
    explicit Analyst(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Cancels the task before it.
    void start(Task task);

    /// Stops the task, and drops whatever it has posted.
    void cancel();

    /// Runs what has been posted.
    void collect();

    /// Whether a task has yet to be heard from for the last time.
    bool busy() const { return thread_.joinable(); }

private:
    void post(Sequel sequel);
    Sequel take();

    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<Sequel> posted_;
    std::jthread thread_;
};

}  // namespace analysis
