#pragma once

#include "onitama/card.hpp"

namespace onitama {

/// Tiger, Dragon, Frog, Rabbit, Crab, Elephant, Goose and Rooster.
Deck starter_deck();

/// The 16 cards of the base game, the starter cards among them.
Deck base_deck();

/// The 16 cards of the Sensei's Path expansion.
Deck sensei_deck();

/// All 32.
Deck full_deck();

}  // namespace onitama
