#pragma once

#include <functional>
#include <string>
#include <vector>

namespace base {

/// Whatever the players have played or written goes to the disk through here. What fails is kept
/// and tried again, whichever mode it came from, and a warning stands until all of it is written.
class Writer {
public:
    /// Its functions may be called long after the mode that made them is gone.
    struct Task {
        std::string key;              ///< A later task with the same key replaces this one.
        std::function<void()> write;  ///< Throws std::runtime_error with the cause.
        std::string (*warning)(const std::string& cause);
        std::function<std::string()> content;  ///< What would be lost, in words.
    };

    /// Tries this task, after any that are still waiting.
    void write(Task task);
    void retry();

    bool is_behind() const { return !waiting_.empty(); }
    bool is_waiting(const std::string& key) const;

    /// Empty if everything is on disk.
    std::string warning() const;

    /// What has not reached the disk, for the players to copy when they leave.
    std::string unwritten() const;

private:
    struct Waiting {
        Task task;
        std::string cause;
    };

    std::vector<Waiting> waiting_;
};

}  // namespace base
