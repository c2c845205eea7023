#pragma once

#include "onitama/card.hpp"

/// Cards are shown in the player's language, and may be typed in either.
namespace onitama {

/// Its own name, if it has no other.
std::string portuguese_name(const Card& card);
std::string shown_name(const Card& card);

}  // namespace onitama
