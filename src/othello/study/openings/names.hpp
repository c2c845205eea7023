#pragma once

#include <span>
#include <string_view>

#include "othello/position.hpp"

namespace othello::openings {

/// The last named position that a game passed through, however the board is turned and in whatever
/// order the moves came. Empty if there was none. The moves must be legal.
std::string_view name_of(const Position& start, std::span<const Square> moves);

}  // namespace othello::openings
