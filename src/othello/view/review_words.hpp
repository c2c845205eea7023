#pragma once

#include <string>

#include "analysis/review.hpp"
#include "othello/view/othello.hpp"

/// What the engine's findings say, in the player's language. A ~ marks an estimate.
namespace othello::view::words {

/// As "+4" or "~-12".
std::string margin(int discs, bool exact);

std::string hint(const Position& position, const game::Line<Othello>& best);

/// What a move cost, and what was best. `index` counts from 0.
std::string comment(const analysis::Review& review, std::size_t index);

/// As "34. g2 -12".
std::string mistake(const analysis::Review& review, std::size_t index);
std::string deciding_move(const analysis::Review& review);

/// The whole review: a line for each move, and then the moves that mattered.
std::string review(const analysis::Review& review);

}  // namespace othello::view::words
