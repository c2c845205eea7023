#pragma once

#include <functional>

#include "play/game/game.hpp"
#include "play/store/stored_file.hpp"
#include "support/base/json.hpp"

namespace store {

inline constexpr std::size_t max_save_mebibytes = 1;
inline constexpr std::size_t max_study_mebibytes = 16;

using game::Fields;

/// These read a field. They throw std::runtime_error if it is missing, or a flag is not yes or no.
const std::string& required(const Fields& fields, const char* key);
bool required_flag(const Fields& fields, const char* key);

/// Both clocks, at each position of a line.
using Readings = std::vector<game::PerSide<game::Duration>>;

/// A side line of a saved game. Positions are numbered from 0 in the order that the file has them.
struct Variation {
    std::size_t from = 0;
    std::string moves;
    Readings readings;  ///< The clocks after each move.
};

/// The notes at a position, which is numbered as in a Variation.
struct NotesAt {
    std::size_t position = 0;
    game::Notes notes;
    std::optional<game::Value> value;
};

/// One thing that a player does on a study board, at the position after `moves`.
struct Edit {
    enum class Action { AddLine, Comment, Mark, EraseComment, EraseMark, DeleteLine, Promote };

    Action action;
    std::string moves;
    std::string text;  ///< The comment, or the sign of the mark.

    bool operator==(const Edit&) const = default;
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
    Readings readings;  ///< The clocks at the start, and after each of `moves` and `redo`.
    std::vector<Variation> variations;
    std::optional<game::Outcome> result;
    std::optional<NextGame> next;
    std::optional<game::Heading> heading;
    Timestamp saved_at;

    // A study is a board with notes. It counts as no game played.
    bool is_study = false;
    std::vector<NotesAt> notes;

    /// What the player erased, deleted or promoted in the record under the study. These are made
    /// again at each opening. The text of an erased comment is only its digest.
    std::vector<Edit> overrides;

    /// Only in format 3, where a study was a copy of its record: that record's fingerprint.
    std::optional<std::string> source;
};

/// A game or a study that has been read from the archive, and found sound.
struct SavedGame {
    Snapshot content;
    game::Scoreboard scoreboard;
    std::size_t moves = 0;
    std::string opening;
    game::PerSide<int> count;  ///< What each side has on the board.
    Path path;
    bool resumable = false;  ///< Unfinished, or the latest game of an unfinished match.
    bool is_study = false;

    std::string id() const { return path.stem(); }
    bool has_rated_result() const {
        return scoreboard.outcome && scoreboard.is_rated() && !is_study;
    }
};

/// What the store needs to know of Othello or of Onitama.
struct Kind {
    std::string name;
    game::PerSide<std::string> sides;  ///< As options spell them: "black" and "white".

    /// Replays the moves through the rules. Throws std::runtime_error with the cause.
    std::function<SavedGame(Snapshot)> replay;
};

base::Json write_value(game::Value value);
game::Value read_value(const base::JsonField& field);

/// The text of a save file, as docs/saved-games.md describes it.
std::string to_json(const Snapshot& snapshot, const Kind& kind);

/// Whether a file looks like a save file, rather than a record.
bool is_save(std::string_view content);

/// Reads a save file of any format so far. Throws std::runtime_error with the cause.
Snapshot from_json(std::string_view content, const Kind& kind);

}  // namespace store
