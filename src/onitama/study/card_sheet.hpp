#pragma once

#include "onitama/decks/deck_file.hpp"

namespace onitama::study {

/// The patterns of the dealer's deck and then of every other card, as pictures or `in_words`.
std::string card_sheet(const Dealer& dealer, bool in_words);

}  // namespace onitama::study
