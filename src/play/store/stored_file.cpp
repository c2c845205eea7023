#include "play/store/stored_file.hpp"

#include <array>
#include <ctime>

#include "support/base/input.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"

namespace store {
namespace {

void make_folder_of(const Path& path) {
    if (!path.has_parent_path()) throw std::runtime_error(text::tr("HOME names no folder"));
    base::make_private_folders(path.parent_path());
}

}  // namespace

bool StoredFile::exists() const {
    std::error_code unreachable;
    return std::filesystem::exists(path, unreachable);
}

void StoredFile::read(const std::function<void(std::string_view)>& parse) const try {
    if (exists()) parse(text::without_bom(text::read_input(path, max_mebibytes)));
} catch (const std::runtime_error& error) {
    throw std::runtime_error(path.string() + ": " + error.what());
}

base::FileLock StoredFile::write(const std::string& content) const {
    if (content.size() > max_mebibytes << 20)
        throw std::system_error(EFBIG, std::generic_category());
    make_folder_of(path);
    return base::FileLock::write_atomically(path, content);
}

void StoredFile::update(const std::function<void(std::string_view)>& parse,
                        const std::function<std::string()>& content) const {
    make_folder_of(path);
    const auto lock = base::FileLock::wait_for(path.parent_path());
    read(parse);
    write(content());
}

Timestamp current_time() {
    return std::chrono::floor<Timestamp::duration>(Timestamp::clock::now());
}

std::string local_time(Timestamp time, const char* format) {
    const std::time_t whole_seconds = floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm parts{};
    localtime_r(&whole_seconds, &parts);
    std::array<char, 32> written{};
    return {written.data(), std::strftime(written.data(), written.size(), format, &parts)};
}

}  // namespace store
