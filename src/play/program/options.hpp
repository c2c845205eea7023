#pragma once

#include "play/program/launch.hpp"

namespace play {

/// What both programs take from their command lines.
struct Options {
    DisplayOptions display;
    PerSide<std::string> names;
    std::string moves;
    std::optional<std::uint64_t> seed;
    std::vector<std::string> clocks;  ///< None, one for both players, or one each.
    int match_length = 0;
    std::string saved_id;
    int depth = 0;
};

Random random_for(const Options& options);
Surroundings surroundings_for(const Options& options, const GameKind& kind);

/// Plays --moves in `game`. A bad move is thrown as bad data.
void play_opening(Game& game, const Options& options);

/// Seats the players at `game`, with their clocks and their match.
Contest contest_for(const Options& options, std::unique_ptr<Game> game);

}  // namespace play
