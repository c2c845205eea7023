#pragma once

#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "extras/analysis/stop_flag.hpp"
#include "support/base/refusal.hpp"

namespace analysis {

/// Thrown when the system has no memory or no thread for the engine.
struct NoResources : base::Refusal {
    NoResources();
};

/// Runs one task at a time on a thread of its own, beside the event loop.
class Background {
public:
    /// What to do with a result, on the loop's thread. A task itself must touch nothing of a mode.
    using Callback = std::function<void()>;
    using Post = std::function<void(Callback)>;
    using Task = std::function<void(const StopFlag&, const Post&)>;

    /// `wake` is called from the task's thread when there is something to collect.
    explicit Background(std::function<void()> wake) : wake_(std::move(wake)) {}
    ~Background() { cancel(); }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    /// Starts `task`, cancelling any running task. `start` and `collect` may throw NoResources.
    void start(Task task);

    /// Stops the task, and drops whatever it has posted.
    void cancel();

    /// Runs the callbacks that the task has posted.
    void collect();

    /// Whether a task is running, or its end has yet to be collected.
    bool busy() const { return thread_.joinable(); }

private:
    void post(Callback callback);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<Callback> posted_;
    StopFlag stop_;
    std::thread thread_;
};

}  // namespace analysis
