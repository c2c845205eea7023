#include "othello/ui/record_file.hpp"

#include <cstdlib>

#include "base/file_lock.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "play/table/game.hpp"

namespace othello::ui {
namespace {

namespace fs = std::filesystem;
using text::tr;

fs::path path_of(std::string_view typed) {
    const bool quoted =
        typed.size() > 1 && typed.front() == typed.back() && (typed[0] == '"' || typed[0] == '\'');
    if (quoted) typed = typed.substr(1, typed.size() - 2);
    const char* home = std::getenv("HOME");
    return home && typed.starts_with("~/") ? fs::path(home) / typed.substr(2) : fs::path(typed);
}

records::Format format_of(const fs::path& path) {
    const auto format = path.has_extension()
                            ? records::format_named(path.extension().string().substr(1))
                            : std::nullopt;
    if (!format)
        throw play::Refusal(tr("Type save and a file name that ends in .pgn, .sgf, .ggf or .txt."));
    return *format;
}

}  // namespace

RecordFile::RecordFile(std::string_view typed) : path_(path_of(typed)), format_(format_of(path_)) {}

std::string RecordFile::name() const { return text::printable(path_.string()); }

bool RecordFile::exists() const {
    std::error_code unreachable;
    return fs::exists(path_, unreachable);
}

void RecordFile::write(const records::Record& record) const {
    try {
        base::FileLock::replace(fs::weakly_canonical(path_), write_record(record, format_));
    } catch (const std::system_error& error) {
        throw play::Refusal(tr("Cannot write {}: {}.", name(), error.code().message()));
    }
}

}  // namespace othello::ui
