#pragma once

#include "othello/position.hpp"

namespace othello {

/// Counts the leaves of the move tree. A pass is a ply, and a finished game is one leaf.
std::uint64_t perft(const Position& position, int depth);

}  // namespace othello
