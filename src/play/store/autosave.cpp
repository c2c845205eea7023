#include "play/store/autosave.hpp"

#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace store {

using base::Refusal;
using text::tr;

Autosave::Autosave(Archive archive, base::Writer& writer, bool saves_new_games)
    : archive_(std::move(archive)), writer_(writer), saves_new_games_(saves_new_games) {
    if (saves_new_games) base::remove_abandoned_drafts(archive_.folder(), "");
}

void Autosave::save(Snapshot snapshot, const game::Scoreboard& scoreboard,
                    std::function<std::string()> in_words) {
    if (!saves_new_games_ && !resumed_) return;
    if (original_) {  // A copy is saved once it has a move or a result that the original lacks.
        const bool same =
            snapshot.result == original_->result && snapshot.moves == original_->moves;
        if (snapshot.result ? same : original_->moves.starts_with(snapshot.moves)) return;
    }
    original_.reset();
    const bool counts_in_match = scoreboard.outcome && scoreboard.match.length > 0;
    const bool has_moves = !snapshot.moves.empty() || !snapshot.redo.empty();
    if (!has_moves && !counts_in_match && current_->path.empty()) return;
    snapshot.saved_at = current_time();
    if (path().empty()) current_->path = archive_.place(study_id(), false);
    current_->goes_on = scoreboard.goes_on();
    const auto write =
        [file = current_, archive = archive_, content = to_json(snapshot, archive_.kind()),
         is_over = snapshot.result.has_value()] { file->write(archive, content, is_over); };
    const auto warning = [](const std::string& cause) {
        return tr("Warning: this game is not being saved ({}).", cause);
    };
    writer_.write({path().stem(), write, warning, std::move(in_words)});
}

/// A game moves to the finished folder only after it is written. So a kill at any point leaves an
/// unfinished game where `resume` finds it.
void Autosave::File::write(const Archive& archive, const std::string& content, bool is_over) {
    if (archive.folder().empty()) throw std::runtime_error(tr("HOME names no folder"));
    if (!is_over && !has_sequel) move_to(archive.place(path.stem(), false));
    lock = StoredFile{path, max_save_mebibytes}.write(content);
    if (!goes_on || has_sequel) move_to(archive.place(path.stem(), true));
    if (!predecessor) return;
    predecessor->has_sequel = true;
    predecessor->move_to(archive.place(predecessor->path.stem(), true));
    predecessor.reset();
}

void Autosave::File::move_to(const Path& target) {
    if (target == path) return;
    base::make_private_folders(target.parent_path());
    if (exists(path)) std::filesystem::rename(path, target);
    path = target;
}

void Autosave::begin_new_game(bool continues_match) {
    const auto last = std::exchange(current_, std::make_shared<File>());
    if (continues_match) current_->predecessor = last->path.empty() ? last->predecessor : last;
    resumed_ = false;
    study_id_.clear();
    original_.reset();
}

SavedGame Autosave::look_up(const std::string& id, Problems& problems) const try {
    const auto path = id.empty() ? latest(problems) : archive_.find(id);
    if (!path) throw Refusal(tr("No saved game has the id {}.", text::excerpt(id)));
    if (path == current_->path) return {.path = *path};
    SavedGame saved = archive_.load(*path);
    if (saved.scoreboard.outcome && path == predecessor_path()) saved.resumable = false;
    return saved;
} catch (const std::runtime_error& error) {
    throw Refusal(text::printable(error.what()));
}

Snapshot Autosave::take_over(const Path& path) try {
    if (path == predecessor_path() && !writer_.is_waiting(path.stem()))
        current_->predecessor->lock = {};
    auto lock = base::FileLock::take(path);
    auto snapshot = archive_.read(path);  // Under the lock, so that what is read stays true.
    const bool put_away = path.parent_path() != archive_.folder();
    if (put_away) {  // Its match has gone on without it.
        snapshot.terms.match_before = {};
        snapshot.next.reset();
    }
    begin_new_game(false);
    if (lock) {
        *current_ = {path, std::move(*lock), !put_away};
        study_id_ = path.stem();
    } else {
        original_ = snapshot;
    }
    resumed_ = true;
    return snapshot;
} catch (const std::runtime_error& error) {
    throw Refusal(text::printable(error.what()));
}

Path Autosave::latest(Problems& problems) const {
    if (const auto saved = archive_.latest({current_->path, predecessor_path()}, &problems))
        return saved->path;
    if (!current_->path.empty() && current_->goes_on) return current_->path;
    problems.push_back(tr("There is no unfinished game to resume."));
    throw Refusal(text::join(problems, "; "));
}

std::optional<SavedGame> Autosave::unfinished_game() const {
    return saves_new_games_ ? archive_.recent_unfinished(current_->path) : std::nullopt;
}

const std::string& Autosave::study_id() {
    if (study_id_.empty() && (saves_new_games_ || resumed_)) study_id_ = archive_.unused_id();
    return study_id_;
}

std::string Autosave::id() const {
    std::error_code missing;
    return !writer_.is_waiting(path().stem()) && exists(path(), missing) ? path().stem() : "";
}

}  // namespace store
