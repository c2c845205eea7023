#pragma once

#include "play/game/terms.hpp"
#include "support/base/refusal.hpp"

/// What both games say about players, results, clocks and matches. A function returns an empty
/// string when there is nothing to say.
namespace two_player::words {

using game::Scoreboard;

std::string color(const Scoreboard& scoreboard, game::Side side);

/// A player's title: "Black", or "Ana (Black)".
std::string title(const Scoreboard& scoreboard, game::Side side);

/// "Black wins.", "Black wins by resignation." and the like.
std::string verdict(const std::string& winner, game::Outcome::Reason reason);

/// As "Ana (Black) against White".
std::string pairing(const Scoreboard& scoreboard);

std::string clocks(const Scoreboard& scoreboard, bool spoken = false);
std::string time_warning(const Scoreboard& scoreboard);

/// The top line: a score such as "Game 2 of 3: Ana 1, João 0", or else the computer's level.
std::string caption(const Scoreboard& scoreboard);

/// The lines that follow "Game over": who has won the match, and what aids were used.
std::string after_the_count(const Scoreboard& scoreboard);
std::string match_result(const Scoreboard& scoreboard);
std::string why_unrated(const Scoreboard& scoreboard);

/// Announces an automatic pass.
std::string pass(const Scoreboard& scoreboard);

/// Names the move at fault in a line of `count` moves. `index` counts from 0.
base::Refusal refusal_in_line(std::size_t index, std::size_t count, const std::string& reason);

std::string refusal(game::Objection reason);
std::string level_note(const Scoreboard& scoreboard);
std::string nothing_to_go_back_to();

/// Announces that the player at `side` has asked for a hint, studied or taken back.
std::string aid_used(const Scoreboard& scoreboard, game::Side side, game::Aid aid);

/// Announces the take-back, if there was one between `before` and `after`.
std::string take_back(const Scoreboard& before, const Scoreboard& after);

/// The commands for the bottom line.
std::vector<std::string> offers(const Scoreboard& scoreboard, bool begun, bool can_undo,
                                bool can_review);

/// The prompt, as "Black to move". After the game it lists the `choices` other than help.
std::string prompt(const Scoreboard& scoreboard, std::vector<std::string> choices);

}  // namespace two_player::words
