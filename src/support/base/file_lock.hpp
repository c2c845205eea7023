#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

namespace base {

using Path = std::filesystem::path;

/// An open file that no other program can lock while this object exists.
class FileLock {
public:
    FileLock() = default;
    FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

    /// Locks a file, unless another program holds it. A file that cannot be locked at all, as on a
    /// read-only disk, counts as free.
    static std::optional<FileLock> take(const Path& path);

    /// Locks a folder, for as long as a file in it is read, changed and replaced.
    static FileLock wait_for(const Path& folder);

    /// Writes, syncs and renames, so that `path` has all of the old content or all of the new
    /// whenever the machine stops. The new file has the old one's mode, and is locked before it
    /// gets its name. Throws std::system_error.
    static FileLock write_atomically(const Path& path, std::string_view content);

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_ = -1;
};

/// Deletes the drafts that `write_atomically` left in `folder` when its program was killed. With an
/// `ending`, only the drafts of files whose names end so.
void remove_abandoned_drafts(const Path& folder, const std::string& ending);

/// Makes a folder and any missing above it, for their owner alone. Throws std::system_error.
void make_private_folders(const Path& folder);

}  // namespace base
