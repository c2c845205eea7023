#pragma once

#include <filesystem>
#include <string_view>
#include <utility>

namespace text {

/// An open file that no other program can lock while this lives.
class FileLock {
public:
    FileLock() = default;
    FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

    /// Holds nothing if the file is locked already, or cannot be opened.
    static FileLock take(const std::filesystem::path& path);

    /// Writes, syncs and renames, so that `path` has all of the old content or all of the new
    /// whenever the machine stops. The new file is locked before it gets its name. Throws
    /// std::system_error.
    static FileLock replace(const std::filesystem::path& path, std::string_view content);

    explicit operator bool() const { return descriptor_ >= 0; }

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_ = -1;
};

}  // namespace text
