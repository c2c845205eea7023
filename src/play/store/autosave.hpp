#pragma once

#include "play/store/archive.hpp"

namespace store {

/// Keeps the game in hand on disk. It locks the file, so no other program writes to it.
class Autosave {
public:
    Autosave(Archive archive, bool saves_new_games)
        : archive_(std::move(archive)), saves_new_games_(saves_new_games) {}

    /// Never throws for a disk's sake: see `warning`.
    void save(Snapshot snapshot, const game::Scoreboard& scoreboard);

    /// Later saves go to a new file. If that game carries this one's match on, this one is put
    /// away once the new one is safe.
    void begin_new_game(bool continues_match);

    struct Resumed {
        std::optional<Snapshot> snapshot;  ///< Empty if it is the game in hand.
        std::string note;
        bool only_to_look_at = false;  ///< It is over, so the game in hand stays the same.
    };

    /// Takes over a saved game: the latest that can go on, if `id` is empty. Throws Refusal.
    Resumed resume(const std::string& id);

    /// A game that new players could go on with instead.
    std::optional<Archive::Glance> unfinished_game() const;

    /// Empty while saving works.
    const std::string& warning() const { return warning_; }

    /// Empty while the game in hand is not on disk.
    std::string id() const;

    /// The id that it has or will get, so that it can have notes before its first move. A copy goes
    /// by its original's until then. Empty for a game that is never saved.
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
    Path latest(std::vector<std::string>& problems) const;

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
