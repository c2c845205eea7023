#pragma once

#include <string_view>

#include "play/game/rules.hpp"

/// The Termination tag, which says how a game ended.
namespace pgn {

/// Empty for a game that was played out.
std::string_view termination_of(game::Outcome::Reason reason);

/// How one side came to lose before the end, if the tag tells.
std::optional<game::Outcome::Reason> early_loss_in(std::string_view termination);

}  // namespace pgn
