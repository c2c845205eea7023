#pragma once

#include "extras/analysis/coach.hpp"
#include "play/store/archive.hpp"

/// How one player has done over time.
namespace progress {

/// A finished game, as seen by the player whose progress is shown.
struct PlayedGame {
    store::SavedGame saved;
    game::Side side;
    std::size_t moves = 0;                ///< How many moves the player chose.
    double loss = 0;                      ///< What a move lost on average, in discs or the like.
    std::vector<analysis::Topic> topics;  ///< The kinds of the player's worst mistakes.
};

/// One player's games, the oldest first.
using History = std::vector<PlayedGame>;

/// The history of the person with this name, or else of whoever has played most. The games' losses
/// are not filled in yet. Throws base::Refusal if there are no games.
History games_of(const std::vector<store::SavedGame>& saved_games, std::string_view name);

// Below, `units` is a word such as "discs". Games with no moves, or no review yet, are not counted.

/// Plain mode's table. A game's row begins with its id and its mean loss.
std::string heading(const std::string& units);
std::string row(const PlayedGame& game);

/// A chart of the latest games. Empty if there are none.
std::string chart(const History& history, const std::string& units, bool unicode);

/// A few sentences on the trend, the computer's level and the commonest mistake.
std::string summary(const History& history, const std::string& units);

}  // namespace progress
