#pragma once

#include "onitama/rules/rules.hpp"

namespace onitama {

/// Counts the leaves of the move tree. A finished game is one leaf, and a blocked player has a
/// pass with each card.
std::uint64_t perft(const Rules& rules, const State& state, int depth);

}  // namespace onitama
