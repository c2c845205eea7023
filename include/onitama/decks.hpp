#pragma once

#include "onitama/card.hpp"

namespace onitama {

/// Tiger, Dragon, Frog, Rabbit, Crab, Elephant, Goose and Rooster.
Deck starter_deck();

/// The 16 cards of the base game, the starter cards among them.
Deck base_deck();

/// The 16 cards of the Sensei's Path expansion.
Deck sensei_deck();

/// The promotional cards that need no new rule.
Deck promo_deck();

/// The 32 cards of the base game and the expansion.
Deck full_deck();

}  // namespace onitama
