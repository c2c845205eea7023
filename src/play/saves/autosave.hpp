#pragma once

#include "base/file_lock.hpp"
#include "play/saves/archive.hpp"

namespace play {

/// Keeps the game in hand on disk. It locks the file, so no other program writes to it.
class Autosave {
public:
    Autosave(Archive archive, bool saves_new_games)
        : archive_(std::move(archive)), saves_new_games_(saves_new_games) {}

    /// Never throws for a disk's sake: see `warning`.
    void save(const Contest& contest);

    /// Later saves go to a new file. If that game carries this one's match on, this one is put
    /// away once the new one is safe.
    void begin_new_game(bool continues_match);

    /// Takes over a saved game: the latest that can go on, if `id` is empty. Throws Refusal.
    Contest resume(const std::string& id);

    bool resumed() const { return resumed_; }

    /// What to tell players who have just sat down, or resumed.
    std::string greeting() const;

    /// Empty while saving works.
    const std::string& warning() const { return warning_; }

    /// Empty while the game in hand is not on disk.
    std::string id() const { return warning_.empty() ? current_.path.stem() : ""; }

private:
    struct File {
        Path path;
        base::FileLock lock;
    };

    void write(const Contest& contest);
    void put(File& file, bool finished) const;
    Path latest(std::vector<std::string>& problems) const;

    Archive archive_;
    bool saves_new_games_;
    bool resumed_ = false;
    File current_;
    File predecessor_;
    std::string resume_note_;
    std::string warning_;
};

}  // namespace play
