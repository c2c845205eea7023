#pragma once

#include <filesystem>

#include "play/saves/save_format.hpp"

namespace play {

using Path = std::filesystem::path;

struct SavedGame : Snapshot {
    Path path;
    bool resumable = false;  ///< Unfinished, or the latest game of an unfinished match.

    std::string id() const { return path.stem(); }
};

/// Whether the players have more to play, in this game or in its match.
bool goes_on(const Contest& contest);

/// The folder of one game's saved games. Those that are over lie in a folder within it, so that
/// finding an unfinished one does not get slower with the years.
class Archive {
public:
    Archive(GameKind kind, Path folder) : kind_(std::move(kind)), folder_(std::move(folder)) {}

    /// Under $XDG_STATE_HOME, or ~/.local/state.
    static Archive of_user(const GameKind& kind);

    struct Listing {
        std::vector<SavedGame> games;       ///< Newest first.
        std::vector<std::string> problems;  ///< Each names a file that could not be read, and why.
    };
    Listing all() const;
    Listing resumable() const;

    /// Looks at no more than a few files.
    bool has_resumable() const;

    std::optional<Path> find(const std::string& id) const;

    /// Throws std::runtime_error, naming the file and the cause.
    SavedGame read(const Path& path) const;

    std::string unused_id() const;
    Path place(const std::string& id, bool finished) const;
    const GameKind& kind() const { return kind_; }

private:
    Listing list(const std::vector<Path>& paths) const;

    GameKind kind_;
    Path folder_;
};

}  // namespace play
