#pragma once

#include "play/saves/timestamp.hpp"
#include "play/table/contest.hpp"

namespace play {

inline constexpr std::size_t max_save_mebibytes = 1;

/// One of the games, as saving knows it.
struct GameKind {
    std::string name;

    /// The game before its first move. Throws std::runtime_error for a setup that is not sound.
    std::unique_ptr<Game> (*set_up)(const Setup& setup) = nullptr;
};

/// For `set_up`: an entry that must be there, and one that must be "yes" or "no".
const std::string& required(const Setup& setup, const std::string& key);
bool required_flag(const Setup& setup, const std::string& key);

struct Snapshot {
    Contest contest;
    Timestamp saved_at;
};

/// The text of a save file, as docs/saved-games.md describes it.
std::string to_json(const Contest& contest, const GameKind& kind, Timestamp now);

/// Replays the moves through the rules. Throws std::runtime_error with the cause.
Snapshot from_json(std::string_view content, const GameKind& kind);

}  // namespace play
