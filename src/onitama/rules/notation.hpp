#pragma once

#include "onitama/card.hpp"
#include "onitama/rules/state.hpp"

namespace onitama {

/// As "a1", which is Red's left corner.
std::string to_string(Position position);

/// As "tiger:a1a3" or "pass:crab".
std::string to_string(const Deal& deal, Step step);

/// As "tiger,dragon,frog,rabbit,crab".
std::string to_string(const Deal& deal);

/// Reads a lower-case letter and a digit, even if they name a place off the board.
std::optional<Position> parse_position(std::string_view text);

/// The board in six lines of text, with Red at the bottom.
std::string diagram(const State& state);

}  // namespace onitama
