#pragma once

#include "analysis/coach.hpp"
#include "store/archive.hpp"

/// How one player has done over time.
namespace progress {

/// A finished game, from that player's side.
struct Entry {
    store::SavedGame saved;
    game::Side side;
    double loss = 0;  ///< The mean for a move, in the game's units.
    std::vector<analysis::Topic> topics;
};

/// The oldest first.
using History = std::vector<Entry>;

/// The games of the person with this name, or else of whoever has played most. Their losses are yet
/// to be filled in. Throws base::Refusal if there is none.
History games_of(const store::Archive& archive, std::string_view name);

/// A few sentences on what has changed. `units` is as "discs".
std::string summary(const History& history, const std::string& units);

/// A bar for each of the latest games, above its result and the computer's level.
std::string chart(const History& history, const std::string& units, bool unicode);

/// For plain mode: a line for each game, which begins with its id and the loss.
std::string table(const History& history, const std::string& units);

}  // namespace progress
