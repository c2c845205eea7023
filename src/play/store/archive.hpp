#pragma once

#include "play/store/save_format.hpp"
#include "support/base/file_lock.hpp"

namespace store {

using base::Path;

/// No look-alikes, and no words.
inline constexpr std::string_view id_symbols = "23456789bcdfghjkmnpqrstvwxz";

/// Writes one of the store's own files, with its folders. Throws std::runtime_error with the cause
/// alone.
base::FileLock write_stored(const Path& path, const std::string& content,
                            std::size_t max_mebibytes);

/// Waits until no other program is changing a file beside this one.
base::FileLock lock_folder_of(const Path& path);

struct SavedGame : Summary {
    Path path;
    Timestamp saved_at;
    bool resumable = false;  ///< Unfinished, or the latest game of an unfinished match.
    bool is_study = false;

    std::string id() const { return path.stem(); }
    bool has_rated_result() const {
        return scoreboard.outcome && scoreboard.is_rated() && !is_study;
    }
};

/// The folder of one game's saved games. Those that are over lie in a folder within it, so that
/// finding an unfinished one does not get slower with the years.
class Archive {
public:
    /// With an empty `folder`, nothing is found and nothing can be saved.
    Archive(Kind kind, Path folder) : kind_(std::move(kind)), folder_(std::move(folder)) {}

    /// Under $XDG_STATE_HOME, or ~/.local/state.
    static Archive of_user(const Kind& kind);

    struct Listing {
        std::vector<SavedGame> games;       ///< Newest first.
        std::vector<std::string> problems;  ///< Each names a file that could not be read, and why.
    };

    /// With the studies that are of no saved game. It also forgets the reviews of deleted games.
    Listing all() const;

    /// Up to `count` of those that can be read, the newest first.
    std::vector<Snapshot> newest(std::size_t count, std::vector<std::string>& problems) const;

    /// The newest first. Files that cannot be read are left for `all` to report.
    std::vector<SavedGame> against_computer() const;

    /// Writes a listing's problems to standard error, and returns the exit status.
    int complain_of(const std::vector<std::string>& problems) const;

    /// The latest game that can go on, other than those in the files to `skip`.
    std::optional<SavedGame> latest(const std::vector<Path>& skip,
                                    std::vector<std::string>& problems) const;

    /// A game that can go on, from a look that takes no longer however many there are.
    struct Glance {
        SavedGame game;
        bool is_latest;
    };
    std::optional<Glance> glance(const Path& skip) const;

    /// A game, or else a study.
    std::optional<Path> find(const std::string& id) const;

    /// The saved game that a FILE argument means, if there is no such file.
    std::optional<Path> named_by(const std::string& argument) const;

    /// A game whose moves are sound. Throws std::runtime_error, naming the file and the cause.
    std::pair<Snapshot, SavedGame> load(const Path& path) const;
    Snapshot read(const Path& path) const { return load(path).first; }

    std::string unused_id() const;
    Path place(const std::string& id, bool finished) const;

    /// For what is kept beside the games. Empty with no folder.
    Path beside(const std::string& name) const {
        return folder_.empty() ? Path() : folder_ / "study" / name;
    }
    Path review_place(const std::string& id) const {
        return id.empty() ? Path() : beside(id + ".review");
    }

    Path study_place(const std::string& id) const { return beside(id + ".json"); }
    void forget_reviews_of_deleted_games() const;

    const Kind& kind() const { return kind_; }
    const Path& folder() const { return folder_; }

private:
    std::vector<Path> all_files() const;
    Listing list(const std::vector<Path>& paths) const;

    Kind kind_;
    Path folder_;
};

}  // namespace store
