#pragma once

#include "othello/rules.hpp"

namespace othello {

/// Counts the leaves of the move tree. A pass is a ply, and a finished game is one leaf.
std::uint64_t perft(const Position& position, int depth);

/// The functions of rules.hpp that bulk reading needs, with the same results from a vector kernel.
namespace fast {

SquareSet legal_moves(const Position& position);
SquareSet flips(const Position& position, Square square);
Position play(const Position& position, Square square);
Position pass(const Position& position);
Position skip_forced_pass(const Position& position);
bool is_over(const Position& position);

}  // namespace fast
}  // namespace othello
