#pragma once

#include "play/store/archive.hpp"
#include "support/base/writer.hpp"

namespace store {

/// Keeps the game in hand on disk. It locks the file, so no other program writes to it.
class Autosave {
public:
    Autosave(Archive archive, base::Writer& writer, bool saves_new_games);

    /// `in_words` gives the game as it is printed if it never reaches the disk.
    void save(Snapshot snapshot, const game::Scoreboard& scoreboard,
              std::function<std::string()> in_words);

    /// Later saves go to a new file. If the new game continues a match, the old game moves to the
    /// finished folder once the new one is on disk.
    void begin_new_game(bool continues_match);

    /// The game that `resume` means: the latest that can go on, if `id` is empty. Throws
    /// base::Refusal.
    SavedGame look_up(const std::string& id, Problems& problems) const;

    /// Later saves go to that game's file, or to a copy if another program has it open. Returns the
    /// game as it is now. Throws base::Refusal.
    Snapshot take_over(const Path& path);
    bool is_copy() const { return original_.has_value(); }

    /// A game that new players could go on with instead.
    std::optional<SavedGame> unfinished_game() const;

    /// The file of the game in hand. Empty until it is first saved.
    const Path& path() const { return current_->path; }

    /// Empty while the game in hand is not on disk.
    std::string id() const;

    /// The id that the game has or will get, so that it can have notes before its first move.
    /// Empty for a game that is never saved.
    const std::string& study_id();

    /// Whether the game in hand should be on disk, and is not.
    bool behind() const { return !path().empty() && id().empty(); }

    const Archive& archive() const { return archive_; }

private:
    /// The writer shares it for as long as a write is waiting, even after the game is left.
    struct File {
        Path path;
        base::FileLock lock;
        bool goes_on = true;
        bool has_sequel = false;  ///< The next game of its match is on disk.
        std::shared_ptr<File>
            predecessor;  ///< The game before it in a match, until this one is on disk.

        void write(const Archive& archive, const std::string& content, bool is_over);
        void move_to(const Path& target);
    };

    Path predecessor_path() const {
        return current_->predecessor ? current_->predecessor->path : Path();
    }
    Path latest(Problems& problems) const;

    Archive archive_;
    base::Writer& writer_;
    bool saves_new_games_;
    bool resumed_ = false;
    std::optional<Snapshot> original_;  ///< If the game is a copy that has nothing of its own yet.
    std::string study_id_;
    std::shared_ptr<File> current_ = std::make_shared<File>();
};

}  // namespace store
