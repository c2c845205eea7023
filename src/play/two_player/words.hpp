#pragma once

#include "play/game/objection.hpp"
#include "play/game/terms.hpp"
#include "support/shell/mode.hpp"

/// What both games say about players, results, clocks and matches. Each is empty when there is
/// nothing to say.
namespace two_player::words {

using game::Scoreboard;

std::string color(const Scoreboard& scoreboard, game::Side side);

/// "Black", or "Ana (Black)".
std::string title(const Scoreboard& scoreboard, game::Side side);

/// "Black wins.", "Black wins by resignation." and the like.
std::string verdict(const std::string& winner, game::Outcome::Reason reason);

std::string clocks(const Scoreboard& scoreboard);
std::string time_warning(const Scoreboard& scoreboard);

/// As "Game 2 of 3: Ana 1, João 0", or else who the computer is.
std::string caption(const Scoreboard& scoreboard);

/// The lines that follow "Game over": who has won the match, and what aids were used.
std::string after_the_count(const Scoreboard& scoreboard);
std::string match_result(const Scoreboard& scoreboard);
std::string why_unrated(const Scoreboard& scoreboard);

/// The answer when `next` is seated at a side whose player stays until the game is left.
std::string newcomer(const Scoreboard& scoreboard, game::Side side, const game::Player& next);

/// The other side has passed, and the mover moves again; and the answer to a typed pass then.
std::string pass(const Scoreboard& scoreboard);
std::string passed_already(const Scoreboard& scoreboard, game::Side passer, game::Side mover);

std::string refusal(game::Objection reason);
std::string opening(const std::string& name);
std::string setup_tip();
std::string level_note(const Scoreboard& scoreboard);
std::string nothing_to_go_back_to();

std::string saved_as(const std::string& id);

/// Tells the other player.
std::string aid_used(const Scoreboard& scoreboard, game::Side side, game::Aid aid);

/// Likewise, if a move or a result was taken back between the two.
std::string take_back(const Scoreboard& before, const Scoreboard& after);

struct Choices {
    bool begun;
    bool can_undo;
    bool can_review;
};

/// The commands for the bottom line.
std::vector<std::string> offers(const Scoreboard& scoreboard, Choices choices);

/// "Black to move", or once the game is over the `choices` that there are, other than help.
std::string prompt(const Scoreboard& scoreboard, std::vector<std::string> choices);

}  // namespace two_player::words
