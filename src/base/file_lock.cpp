#include "base/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>
#include <utility>

namespace text {
namespace {

namespace fs = std::filesystem;

bool write_all(int descriptor, std::string_view content) {
    while (!content.empty()) {
        const auto written = write(descriptor, content.data(), content.size());
        if (written < 0) return false;
        content.remove_prefix(written);
    }
    return true;
}

}  // namespace

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    const FileLock old(std::exchange(descriptor_, std::exchange(other.descriptor_, -1)));
    return *this;
}

FileLock::~FileLock() {
    if (*this) close(descriptor_);
}

FileLock FileLock::take(const fs::path& path) {
    FileLock file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file || flock(file.descriptor_, LOCK_EX | LOCK_NB) != 0) return {};
    // The holder may have put a new file in its place, and let go of this one, in the meantime.
    struct stat status{};
    if (fstat(file.descriptor_, &status) != 0 || status.st_nlink == 0) return {};
    return file;
}

FileLock FileLock::replace(const fs::path& path, std::string_view content) {
    const auto folder = fs::absolute(path).parent_path();
    const auto draft =
        folder / ("." + std::to_string(getpid()) + "." + path.filename().string() + ".tmp");
    FileLock file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (file) flock(file.descriptor_, LOCK_EX);
    if (!file || !write_all(file.descriptor_, content) || fsync(file.descriptor_) != 0 ||
        rename(draft.c_str(), path.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        throw std::system_error(cause, std::generic_category());
    }
    if (const FileLock parent(open(folder.c_str(), O_RDONLY | O_CLOEXEC)); parent)
        fsync(parent.descriptor_);
    return file;
}

}  // namespace text
