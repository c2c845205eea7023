#include "support/base/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

#include "support/base/strings.hpp"

namespace base {
namespace {

bool write_all(int descriptor, std::string_view content) {
    while (!content.empty()) {
        const auto written = write(descriptor, content.data(), content.size());
        if (written < 0) return false;
        content.remove_prefix(written);
    }
    return true;
}

/// The ending of a draft's name: its file's name, cut to fit the system's limit on names.
std::string draft_ending(const std::string& name) {
    return name.substr(name.size() - std::min<std::size_t>(name.size(), 200)) + ".tmp";
}

}  // namespace

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    const FileLock old(std::exchange(descriptor_, std::exchange(other.descriptor_, -1)));
    return *this;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

FileLock FileLock::wait_for(const Path& folder) {
    FileLock lock(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    flock(lock.descriptor_, LOCK_EX);
    return lock;
}

std::optional<FileLock> FileLock::take(const Path& path) {
    FileLock file(open(path.c_str(), O_RDWR | O_CLOEXEC));  // NFS locks only what can be written.
    if (flock(file.descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return std::nullopt;
    // The holder may have put a new file in its place, and let go of this one, in the meantime.
    struct stat status{};
    if (fstat(file.descriptor_, &status) == 0 && status.st_nlink == 0) return std::nullopt;
    return file;
}

FileLock FileLock::write_atomically(const Path& path, std::string_view content) {
    const auto folder = absolute(path).parent_path();
    const auto draft =
        folder / ("." + std::to_string(getpid()) + "." + draft_ending(path.filename()));
    FileLock file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (file.descriptor_ < 0) throw std::system_error(errno, std::generic_category());
    flock(file.descriptor_, LOCK_EX);
    if (struct stat old{}; stat(path.c_str(), &old) == 0)
        fchmod(file.descriptor_, old.st_mode & 07777);
    if (!write_all(file.descriptor_, content) || fsync(file.descriptor_) != 0 ||
        rename(draft.c_str(), path.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        throw std::system_error(cause, std::generic_category());
    }
    fsync(FileLock(open(folder.c_str(), O_RDONLY | O_CLOEXEC)).descriptor_);
    return file;
}

void remove_abandoned_drafts(const Path& folder, const std::string& ending) {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        const Path& path = entry.path();
        if (!path.native().ends_with(draft_ending(ending))) continue;
        const std::string name = path.filename();
        const auto writer = text::to_number(name.substr(1, name.find('.', 1) - 1));
        if (!name.starts_with('.') || writer.value_or(0) <= 0) continue;
        // A draft is locked before it is written, so only an empty one may be about to be locked.
        const bool just_made = std::filesystem::is_empty(path, missing) && kill(*writer, 0) == 0;
        if (!just_made && FileLock::take(path)) unlink(path.c_str());
    }
}

void make_private_folders(const Path& folder) {
    if (std::error_code missing; is_directory(folder, missing)) return;
    if (folder.has_relative_path()) make_private_folders(folder.parent_path());
    if (mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST)
        throw std::system_error(errno, std::generic_category());
}

}  // namespace base
