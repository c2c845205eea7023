#pragma once

#include "onitama/decks/dealer.hpp"
#include "onitama/view/view.hpp"
#include "play/two_player/extras.hpp"

namespace onitama::view {

/// The patterns of the dealer's deck and then of every other card, as pictures or `in_words`.
std::string card_sheet(const Dealer& dealer, bool in_words);

/// The `cards` command, which shows that sheet.
shell::Commands card_commands(two_player::PlayMode<Onitama>& play);

}  // namespace onitama::view
