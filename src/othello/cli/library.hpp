#pragma once

#include "othello/records/packed_games.hpp"

namespace othello::cli {

/// The sound games of some files and folders. The others are reported, and make the status 1.
struct Library {
    records::PackedGames games;
    std::vector<std::size_t>
        numbers;  ///< Of each game, counting the bad ones, through all the files.
    std::string name;
    std::string saved_id;  ///< If it is one saved game.
    int status = 0;

    /// Stops after game number `last`.
    explicit Library(const std::vector<std::string>& paths, std::size_t last = SIZE_MAX);

    std::size_t count() const { return count_; }

private:
    void read(const std::string& file, bool was_named, std::size_t last);

    std::size_t count_ = 0;
};

/// A heading for a list of the library's games, and a row of it. On the full screen the opening
/// comes before the event, which is the first to be cut off.
class GameRows {
public:
    GameRows(const Library& library, bool full_screen);

    std::string heading() const;
    std::string row(std::size_t index) const;

private:
    const Library& library_;
    bool full_screen_;
    bool has_names_ = false;
};

}  // namespace othello::cli
