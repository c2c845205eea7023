#pragma once

#include "play/store/archive.hpp"

namespace store {

/// A player's finished games: all of them, or those against one `rival`.
struct Tally {
    std::string name;
    std::string rival;
    int wins = 0;
    int draws = 0;
    int losses = 0;
};

/// The players' results over all saved games. A name is spelled as in that person's latest game.
struct Standings {
    std::vector<Tally> players;  ///< The most points first.
    std::vector<Tally> pairs;
};

/// The standings of `games`, which must be newest first.
Standings standings_of(const std::vector<SavedGame>& games);

}  // namespace store
