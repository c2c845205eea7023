#pragma once

#include "play/store/save_format.hpp"

namespace store {

/// The characters of an id. None looks like another, and without vowels they spell no word.
inline constexpr std::string_view id_symbols = "23456789bcdfghjkmnpqrstvwxz";

/// For each file that could not be read, its name and the cause.
using Problems = std::vector<std::string>;

/// The folder of one game's saved games. Finished games lie in a folder of their own, so that
/// finding an unfinished one does not get slower with the years.
class Archive {
public:
    /// With an empty `folder`, nothing is found and nothing can be saved.
    Archive(Kind kind, Path folder) : kind_(std::move(kind)), folder_(std::move(folder)) {}

    /// The user's archive, under $XDG_STATE_HOME or ~/.local/state.
    static Archive of_user(const Kind& kind);

    // Lists of games come newest first, and leave out the files that cannot be read.

    /// All saved games, and the studies that belong to no saved game.
    std::vector<SavedGame> all(Problems* problems = nullptr) const;
    std::vector<SavedGame> newest(std::size_t count, Problems* problems = nullptr) const;
    std::vector<SavedGame> against_computer() const;

    /// The studies whose files hold these moves, and perhaps others.
    std::vector<SavedGame> studies_with(const std::string& moves) const;

    /// Writes the problems to standard error, and returns the exit status.
    int complain_of(const Problems& problems) const;

    /// The latest game that can go on, other than those in the files to `skip`.
    std::optional<SavedGame> latest(const std::vector<Path>& skip,
                                    Problems* problems = nullptr) const;

    /// Like `latest`, but its time does not grow with the number of games. If `is_crowded`, the
    /// game that it finds may not be the latest.
    std::optional<SavedGame> recent_unfinished(const Path& skip) const;
    bool is_crowded() const;

    /// The file of the game with this id, or else of the study.
    std::optional<Path> find(const std::string& id) const;

    /// The file of the saved game whose id is `argument`, unless a file of that name exists.
    std::optional<Path> named_by(const std::string& argument) const;

    /// Loads a game, checking its moves. Throws std::runtime_error, naming the file and the cause.
    SavedGame load(const Path& path) const;
    Snapshot read(const Path& path) const { return load(path).content; }

    std::string unused_id() const;
    Path place(const std::string& id, bool finished) const;

    /// The path of a study, a review or the puzzle results. Empty if there is no folder.
    Path beside(const std::string& name) const {
        return folder_.empty() ? Path() : folder_ / "study" / name;
    }
    Path review_place(const std::string& id) const {
        return id.empty() ? Path() : beside(id + ".review");
    }

    Path study_place(const std::string& id) const { return beside(id + ".json"); }

    const Kind& kind() const { return kind_; }
    const Path& folder() const { return folder_; }

private:
    std::vector<Path> all_files() const;
    std::vector<SavedGame> list(const std::vector<Path>& paths, Problems* problems = nullptr) const;

    Kind kind_;
    Path folder_;
};

/// Deletes the drafts that killed programs left behind, and the reviews of games that are gone.
void clean_up(const Archive& archive);

}  // namespace store
