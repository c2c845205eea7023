#pragma once

#include "onitama/decks/dealer.hpp"

namespace onitama::view {

/// The patterns of the dealer's deck and then of every other card, as pictures or `in_words`.
std::string card_sheet(const Dealer& dealer, bool in_words);

}  // namespace onitama::view
