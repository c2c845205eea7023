#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "support/base/file_lock.hpp"

namespace store {

using base::Path;

/// A file of the program's own: a game, a study, a review or the puzzle results.
/// Each method throws std::runtime_error with the cause.
struct StoredFile {
    Path path;  ///< Empty if there is no home folder to store in.
    std::size_t max_mebibytes = 16;

    bool exists() const;

    /// Calls `parse` on the content, unless there is no such file. An error names the file.
    void read(const std::function<void(std::string_view)>& parse) const;

    /// Replaces the whole file, and returns a lock that keeps other programs from taking it over.
    base::FileLock write(const std::string& content) const;

    /// Reads the file and then writes what `content` returns, with other programs locked out in
    /// between. A file that cannot be read is never written.
    void update(const std::function<void(std::string_view)>& parse,
                const std::function<std::string()>& content) const;
};

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;

Timestamp current_time();

/// Writes a time in the local zone. `format` is strftime's, such as "%Y-%m-%d".
std::string local_time(Timestamp time, const char* format);

}  // namespace store
