#pragma once

#include "game/terms.hpp"
#include "shell/mode.hpp"

/// What both games say about players, results, clocks and matches. Each is empty when there is
/// nothing to say.
namespace modes::words {

using game::Scoreboard;

/// "Black", or "Ana (Black)".
std::string title(const Scoreboard& board, game::Side side);

/// "Black wins.", "Black wins by resignation." and the like.
std::string verdict(const std::string& winner, game::Outcome::Reason reason);

std::string clocks(const Scoreboard& board);
std::string time_warning(const Scoreboard& board);

/// As "Game 2 of 3: Ana 1, João 0", or else who the computer is.
std::string caption(const Scoreboard& board);
std::string match_result(const Scoreboard& board);

std::string saved_as(const std::string& id);

/// Tells the other player.
std::string aid_used(const Scoreboard& board, game::Side side, game::Aid aid);

/// How often each player had a hint, studied or took back.
std::string aids(const Scoreboard& board);

/// "Black to move", or the `choices` that there are once the game is over.
std::string prompt(const Scoreboard& board, const std::vector<std::string>& choices);

}  // namespace modes::words
