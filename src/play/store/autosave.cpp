#include "play/store/autosave.hpp"

#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace store {

using base::Refusal;
using text::tr;

namespace {

/// Whether a copy of a game has no move and no result that the original lacks.
bool adds_nothing(const Snapshot& copy, const Snapshot& original) {
    if (copy.result) return copy.result == original.result && copy.moves == original.moves;
    return original.moves.starts_with(copy.moves);
}

}  // namespace

Autosave::Autosave(Archive archive, bool saves_new_games)
    : archive_(std::move(archive)), saves_new_games_(saves_new_games) {
    if (saves_new_games) base::remove_abandoned_drafts(archive_.folder(), "");
}

void Autosave::save(Snapshot snapshot, const game::Scoreboard& scoreboard) {
    if (!saves_new_games_ && !resumed_) return;
    if (original_ && adds_nothing(snapshot, *original_)) return;
    if (std::exchange(original_, std::nullopt)) study_id_.clear();
    const bool counts_in_match = scoreboard.outcome && scoreboard.match.length > 0;
    const bool has_moves = !snapshot.moves.empty() || !snapshot.redo.empty();
    if (!has_moves && !counts_in_match && current_.path.empty()) return;
    snapshot.saved_at = current_time();
    try {
        write(snapshot, scoreboard);
        warning_.clear();
    } catch (const std::runtime_error& error) {
        warning_ = tr("Warning: this game is not being saved ({}).", error.what());
    }
}

/// A game moves to the finished folder only after it is written. So a kill at any point leaves an
/// unfinished game where `resume` finds it.
void Autosave::write(const Snapshot& snapshot, const game::Scoreboard& scoreboard) try {
    if (archive_.folder().empty()) throw std::runtime_error(tr("HOME names no folder"));
    if (current_.path.empty()) current_.path = archive_.place(study_id(), false);
    if (!scoreboard.outcome) put(current_, false);
    current_.lock =
        StoredFile{current_.path, max_save_mebibytes}.write(to_json(snapshot, archive_.kind()));
    current_.goes_on = scoreboard.goes_on();
    if (!current_.goes_on) put(current_, true);
    if (!predecessor_.path.empty()) put(predecessor_, true);
    predecessor_ = {};
} catch (const std::system_error& error) {
    throw std::runtime_error(error.code().message());
}

void Autosave::put(File& file, bool finished) const {
    const Path target = archive_.place(file.path.stem(), finished);
    if (target == file.path) return;
    base::make_private_folders(target.parent_path());
    if (exists(file.path)) std::filesystem::rename(file.path, target);
    file.path = target;
}

void Autosave::begin_new_game(bool continues_match) {
    if (!continues_match) predecessor_ = {};
    if (continues_match && !id().empty()) predecessor_ = std::move(current_);
    current_ = {};
    resumed_ = false;
    study_id_.clear();
    original_.reset();
    warning_.clear();
}

SavedGame Autosave::look_up(const std::string& id, Problems& problems) const try {
    const auto path = id.empty() ? latest(problems) : archive_.find(id);
    if (!path) throw Refusal(tr("No saved game has the id {}.", text::excerpt(id)));
    if (path == current_.path) return {.path = *path};
    SavedGame saved = archive_.load(*path);
    if (saved.scoreboard.outcome && path == predecessor_.path) saved.resumable = false;
    return saved;
} catch (const std::runtime_error& error) {
    throw Refusal(text::printable(error.what()));
}

Snapshot Autosave::take_over(const Path& path) try {
    if (path == predecessor_.path) predecessor_.lock = {};
    auto lock = base::FileLock::take(path);
    auto snapshot = archive_.read(path);  // Under the lock, so that what is read stays true.
    const bool put_away = path.parent_path() != archive_.folder();
    if (put_away) {  // Its match has gone on without it.
        snapshot.terms.match_before = {};
        snapshot.next.reset();
    }
    begin_new_game(false);
    if (lock) current_ = {path, std::move(*lock), !put_away};
    if (!lock) original_ = snapshot;
    study_id_ = path.stem();
    resumed_ = true;
    return snapshot;
} catch (const std::runtime_error& error) {
    throw Refusal(text::printable(error.what()));
}

Path Autosave::latest(Problems& problems) const {
    if (const auto saved = archive_.latest({current_.path, predecessor_.path}, &problems))
        return saved->path;
    if (!current_.path.empty() && current_.goes_on) return current_.path;
    problems.push_back(tr("There is no unfinished game to resume."));
    throw Refusal(text::join(problems, "; "));
}

std::optional<SavedGame> Autosave::unfinished_game() const {
    return saves_new_games_ ? archive_.recent_unfinished(current_.path) : std::nullopt;
}

const std::string& Autosave::study_id() {
    if (study_id_.empty() && (saves_new_games_ || resumed_)) study_id_ = archive_.unused_id();
    return study_id_;
}

std::string Autosave::id() const {
    std::error_code missing;
    return warning_.empty() && exists(current_.path, missing) ? current_.path.stem() : "";
}

}  // namespace store
