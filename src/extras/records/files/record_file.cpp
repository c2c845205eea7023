#include "extras/records/files/record_file.hpp"

#include "support/base/file_lock.hpp"
#include "support/base/input.hpp"
#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace files {
namespace {

using base::Path;
using text::tr;

/// The file that a symbolic link points to, even if it does not exist yet.
Path behind_links(Path path) {
    constexpr int most_links = 40;
    for (int links = 0; is_symlink(path); ++links) {
        if (links == most_links) throw std::system_error(ELOOP, std::generic_category());
        path = path.parent_path() / read_symlink(path);
    }
    return path;
}

void write_file(const Path& path, const std::string& content) try {
    const Path target = behind_links(absolute(path));
    base::remove_abandoned_drafts(target.parent_path(), "." + target.filename().string());
    base::FileLock::write_atomically(target, content);
} catch (const std::system_error& error) {
    throw base::Refusal(
        tr("Cannot write {}: {}.", text::printable(path.string()), error.code().message()));
}

Losses losses_in(const Path& path, const std::string& content, Compare compare) try {
    const auto held = text::read_input(path, 256);
    return text::trim(held).empty() || held == content ? Losses{} : compare(held, content);
} catch (const std::runtime_error&) {
    return {0, {Loss::OtherText}};
}

std::string question(const Losses& losses, const Path& path) {
    const auto name = text::excerpt(path.filename().string());
    if (losses.games > 1) return tr("Replace all {} games in {} by this one?", losses.games, name);
    return losses.kinds.empty() ? tr("Overwrite {}?", name)
                                : tr("Lose {} by overwriting {}?", in_words(losses), name);
}

}  // namespace

void save_record(shell::Shell& shell, std::string_view typed, const Write& content_for,
                 Compare compare, bool has_notes) {
    const Path path = text::typed_path(typed);
    // Not path.extension(), for which ".pgn" has none.
    const std::string file = path.filename();
    const auto extension = text::lower(file.substr(std::min(file.rfind('.'), file.size())));
    const auto content = content_for(extension);
    const auto caveat = has_notes && extension == ".ggf"
                            ? tr("GGF has no place for comments, marks, variations or most tags.")
                            : "";
    const auto name = text::printable(path.string());
    const auto write = [=, &shell] {
        write_file(path, content);
        shell.say(text::join({tr("Saved {}.", name), caveat}, " "));
    };
    if (std::error_code unreachable; !exists(path, unreachable)) return write();
    if (!is_regular_file(path))
        throw base::Refusal(tr("Cannot write {}: {}.", name, tr("it is not an ordinary file")));
    const Losses losses = losses_in(path, content, compare);
    if (const auto lost = in_words(losses); !lost.empty() && !shell.surroundings.interactive)
        throw base::Refusal(
            tr("Nothing was saved, since {} would lose {}. Choose another name.", name, lost));
    shell.confirm(question(losses, path), write);
}

}  // namespace files
