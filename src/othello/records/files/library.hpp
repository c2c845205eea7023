#pragma once

#include <map>

#include "othello/records/files/source.hpp"
#include "othello/records/packed_games.hpp"

namespace othello::records {

/// The sound games of some files and folders. The others are reported, and make the status 1.
struct Library {
    records::PackedGames games;
    std::vector<std::size_t> numbers;  ///< Of each game, counting bad ones, through all files.
    std::string name;
    std::string saved_id;  ///< If it is one saved game.
    int status = 0;

    std::map<std::size_t, std::string> stops;  ///< Why a game is not whole, by its place.

    struct Rules {
        std::size_t first = 1;        ///< Bad games before the one of this number are not reported.
        std::size_t last = SIZE_MAX;  ///< It stops after the game of this number.
        bool takes_legal_part = false;  ///< Of a game with a wrong move, which is still reported.
    };

    Library(const std::vector<std::string>& paths, Rules rules, Report report = {});

    /// The place of each file's first game.
    std::vector<std::size_t> file_starts;

    std::size_t count() const { return count_; }

private:
    void read(const std::string& file, bool was_named);
    void report(const std::string& problem) const;

    Rules rules_;
    Report report_;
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

}  // namespace othello::records
