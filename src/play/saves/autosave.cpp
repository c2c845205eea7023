#include "play/saves/autosave.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace play {

namespace fs = std::filesystem;
using text::tr;

void Autosave::save(const Contest& contest) {
    if (!saves_new_games_ && !resumed_) return;
    const bool counts_in_match = contest.outcome() && contest.earlier.length > 0;
    if (contest.game->length() == 0 && !counts_in_match && current_.path.empty()) return;
    try {
        write(contest);
        warning_.clear();
    } catch (const std::system_error& error) {
        warning_ = tr("Warning: this game is not being saved ({}).", error.code().message());
    }
}

/// The moves between folders are ordered so that a kill never leaves a game in play put away.
void Autosave::write(const Contest& contest) {
    const auto content = to_json(contest, archive_.kind(), current_time());
    if (content.size() > max_save_mebibytes << 20)
        throw std::system_error(make_error_code(std::errc::file_too_large));
    if (current_.path.empty()) current_.path = archive_.place(archive_.unused_id(), false);
    if (!contest.outcome()) put(current_, false);
    fs::create_directories(current_.path.parent_path());
    current_.lock = base::FileLock::replace(current_.path, content);
    if (!goes_on(contest)) put(current_, true);
    if (!predecessor_.path.empty()) put(predecessor_, true);
    predecessor_ = {};
}

void Autosave::put(File& file, bool finished) const {
    const Path target = archive_.place(file.path.stem(), finished);
    if (target == file.path) return;
    fs::create_directories(target.parent_path());
    if (fs::exists(file.path)) fs::rename(file.path, target);
    file.path = target;
}

void Autosave::begin_new_game(bool continues_match) {
    if (!current_.path.empty()) predecessor_ = continues_match ? std::move(current_) : File{};
    current_ = {};
    resumed_ = false;
}

Contest Autosave::resume(const std::string& id) try {
    std::vector<std::string> notes;
    const auto path = id.empty() ? latest(notes) : archive_.find(id);
    if (!path) throw Refusal(tr("No saved game has the id {}.", text::excerpt(id)));
    auto lock = base::FileLock::take(*path);  // Before reading, so that what is read stays true.
    auto saved = archive_.read(*path);
    notes.push_back(lock ? tr("Resumed game {}.", text::printable(saved.id()))
                         : tr("That game is open elsewhere, so this is a copy of it."));
    current_ = {lock ? *path : Path(), lock ? std::move(*lock) : base::FileLock()};
    predecessor_ = {};
    resumed_ = true;
    resume_note_ = text::join(notes, "\n");
    return std::move(saved.contest);
} catch (const std::runtime_error& error) {
    throw Refusal(text::printable(error.what()));
}

Path Autosave::latest(std::vector<std::string>& problems) const {
    const auto listing = archive_.resumable();
    problems = listing.problems;
    for (const SavedGame& saved : listing.games) {
        if (saved.path != current_.path && saved.path != predecessor_.path) return saved.path;
    }
    problems.push_back(tr("There is no unfinished game to resume."));
    throw Refusal(text::join(problems, "; "));
}

std::string Autosave::greeting() const {
    if (resumed_) return resume_note_;
    if (!saves_new_games_ || !archive_.has_resumable()) return "";
    return tr("An unfinished game is saved. Type resume to go on with it.");
}

}  // namespace play
