#pragma once

#include "play/store/archive.hpp"

namespace store {

/// Keeps the game in hand on disk. It locks the file, so no other program writes to it.
class Autosave {
public:
    Autosave(Archive archive, bool saves_new_games);

    /// A write that fails sets the `warning`, and does not throw.
    void save(Snapshot snapshot, const game::Scoreboard& scoreboard);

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
    const Path& path() const { return current_.path; }

    /// Empty while saving works.
    const std::string& warning() const { return warning_; }

    /// Empty while the game in hand is not on disk.
    std::string id() const;

    /// The id that the game has or will get, so that it can have notes before its first move. An
    /// unsaved copy gives the id of its original. Empty for a game that is never saved.
    const std::string& study_id();

    /// Whether the game in hand should be on disk, and is not.
    bool behind() const { return !warning_.empty() || (!current_.path.empty() && id().empty()); }

    const Archive& archive() const { return archive_; }

private:
    struct File {
        Path path;
        base::FileLock lock;
        bool goes_on = true;
    };

    void write(const Snapshot& snapshot, const game::Scoreboard& scoreboard);
    void put(File& file, bool finished) const;
    Path latest(Problems& problems) const;

    Archive archive_;
    bool saves_new_games_;
    bool resumed_ = false;
    std::optional<Snapshot> original_;  ///< If the game is a copy that has nothing of its own yet.
    std::string study_id_;
    File current_;
    File predecessor_;
    std::string warning_;
};

}  // namespace store
