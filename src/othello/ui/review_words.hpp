#pragma once

#include <string>

#include "othello/engine/review.hpp"

/// What the engine's findings say, in the player's language. A ~ marks an estimate.
namespace othello::ui::words {

/// As "+4" or "~-12".
std::string margin(int discs, bool exact);

std::string hint(Color mover, const engine::Verdict& verdict);

/// What a move cost, and what was best. `index` counts from 0.
std::string comment(const engine::Review& review, std::size_t index);

/// As "34. g2 -12".
std::string mistake(const engine::Review& review, std::size_t index);
std::string deciding_move(const engine::Review& review);

/// The whole review: a line for each move, and then the moves that mattered.
std::string review(const engine::Review& review);

}  // namespace othello::ui::words
