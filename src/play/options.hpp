#pragma once

#include "play/launch.hpp"

namespace play {

/// What both programs take from their command lines.
struct Options {
    DisplayOptions display;
    PerSide<std::string> names;
    std::string moves;
    std::optional<std::uint64_t> seed;
    int depth = 0;
};

Surroundings surroundings_for(const Options& options);

/// Plays --moves in `game`. A bad move is thrown as bad data.
void play_opening(Game& game, const Options& options);

}  // namespace play
