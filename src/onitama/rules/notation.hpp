#pragma once

#include "onitama/card.hpp"
#include "onitama/rules/state.hpp"

namespace onitama {

/// The square's name, as "a1", which is Red's left corner.
std::string to_string(Position position);

/// A step as "tiger:a1a3" or "pass:crab".
std::string to_string(const Deal& deal, Step step);

/// A deal as "tiger,dragon,frog,rabbit,crab".
std::string to_string(const Deal& deal);

/// Reads a lower-case letter and a digit, even if they name a place off the board.
std::optional<Position> parse_position(std::string_view text);

/// The board in six lines of text, with Red at the bottom.
std::string diagram(const State& state);

}  // namespace onitama
