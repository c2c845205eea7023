#include "files/record_file.hpp"

#include <cstdlib>

#include "base/input.hpp"
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace files {
namespace {

using base::Path;
using text::tr;

void write_file(const Path& path, const std::string& content) try {
    const Path target = weakly_canonical(absolute(path));
    base::remove_abandoned_drafts(target.parent_path(), "." + target.filename().string());
    base::FileLock::replace(target, content);
} catch (const std::system_error& error) {
    throw base::Refusal(
        tr("Cannot write {}: {}.", text::printable(path.string()), error.code().message()));
}

std::size_t games_in(const Path& path, const RecordWriter& writer) try {
    return is_regular_file(path) ? writer.count_games(text::read_input(path, 256)) : 0;
} catch (const std::runtime_error&) {
    return 0;
}

}  // namespace

void save_record(shell::Shell& shell, std::string_view typed, const RecordWriter& writer) {
    const Path path = text::typed_path(typed);
    const auto extension = text::lower(path.extension().string());
    const auto content = writer.content(extension);
    const auto caveat = writer.caveats.contains(extension) ? writer.caveats.at(extension) : "";
    const auto name = text::printable(path.string());
    const auto games = games_in(path, writer);
    const auto write = [=, &shell] {
        write_file(path, content);
        const auto saved = games > 1
                               ? tr("Saved {}, in place of the {} games that it held.", name, games)
                               : tr("Saved {}.", name);
        shell.say(text::join({saved, caveat}, " "));
    };
    if (std::error_code unreachable; !exists(path, unreachable)) return write();
    shell.confirm(games > 1 ? tr("Replace all {} games in {} by this one?", games,
                                 text::printable(path.filename().string()))
                            : tr("Overwrite {}?", text::printable(path.filename().string())),
                  write);
}

}  // namespace files
