#pragma once

#include "store/archive.hpp"

namespace store {

/// A player's name, or what stands for one.
std::string name_of(const SavedGame& saved, game::Side side);

/// Who that is from game to game. An unnamed player is the same one with either colour, and each of
/// the computer's levels is a player of its own.
std::string player_of(const SavedGame& saved, game::Side side);

/// A player's finished games: all of them, or those against one `rival`.
struct Tally {
    std::string name;
    std::string rival;
    int wins = 0;
    int draws = 0;
    int losses = 0;
};

/// Names that differ only in case are one person, spelled as in their latest game.
struct Standings {
    std::vector<Tally> players;  ///< The most points first.
    std::vector<Tally> pairs;
};

/// `games` are newest first.
Standings standings_of(const std::vector<SavedGame>& games);

}  // namespace store
