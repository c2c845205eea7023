#pragma once

#include <functional>

#include "play/game/game.hpp"
#include "play/store/timestamp.hpp"
#include "support/base/json.hpp"

namespace store {

inline constexpr std::size_t max_save_mebibytes = 1;
inline constexpr std::size_t max_study_mebibytes = 16;

using game::Fields;

/// An entry that must be there, and one that must be "yes" or "no". They throw std::runtime_error.
const std::string& required(const Fields& fields, const char* key);
bool required_flag(const Fields& fields, const char* key);

using Readings = std::vector<game::PerSide<game::Duration>>;

/// A line that was left. Positions are numbered from 0 in the order that the file reaches them.
struct Variation {
    std::size_t from = 0;
    std::string moves;
    Readings readings;  ///< After each move.
};

/// What is written at a position, by that number.
struct NotesAt {
    std::size_t position = 0;
    game::Notes notes;
    std::optional<game::Value> value;
};

/// Terms that the players have set for their next game.
struct NextGame {
    game::Terms terms;
    Fields setup;
};

/// A game of either kind as its file has it, with the moves still text.
struct Snapshot {
    game::Terms terms;
    Fields setup;
    std::string moves;
    std::string redo;
    Readings readings;  ///< At the start, and after each of `moves` and `redo`.
    std::vector<Variation> variations;
    std::optional<game::Outcome> result;
    std::optional<NextGame> next;
    std::optional<game::Heading> heading;
    Timestamp saved_at;

    bool is_study = false;  ///< It is no game of the players', and has the rest.
    std::vector<NotesAt> notes;
    std::string source;  ///< The fingerprint of the record that it was last taken from.
};

/// What a list of games needs to know of one.
struct Summary {
    game::Scoreboard scoreboard;
    std::size_t moves = 0;
    std::string opening;
    game::PerSide<int> count;  ///< On the board, as game::Rules counts.
};

/// One of the games, as saving knows it.
struct Kind {
    std::string name;
    game::PerSide<std::string> sides;  ///< As options spell them: "black" and "white".

    /// Replays the moves through the rules. Throws std::runtime_error with the cause.
    std::function<Summary(const Snapshot& snapshot)> replay;
};

base::Json write_value(game::Value value);
game::Value read_value(const base::JsonField& field);

/// The text of a save file, as docs/saved-games.md describes it.
std::string to_json(const Snapshot& snapshot, const Kind& kind);

/// Whether it looks like one, rather than a record.
bool is_save(std::string_view content);

/// Reads every format so far. Throws std::runtime_error with the cause.
Snapshot from_json(std::string_view content, const Kind& kind);

}  // namespace store
