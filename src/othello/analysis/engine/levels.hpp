#pragma once

#include <random>

#include "othello/analysis/engine/engine.hpp"

/// The engine as someone to play against.
namespace othello::engine {

/// The search limits of a level from 1 to 10. The same seed always gives the same move.
analysis::Limits level_limits(const Position& position, int level,
                              std::optional<analysis::TimeLeft> clock);

/// Limits for the strongest play that the clock allows, no deeper than `depth`.
analysis::Limits full_strength(const Position& position, const analysis::TimeLeft& clock,
                               int depth = analysis::unlimited);

/// Picks one of `moves`. The same generator gives the same move on every platform.
Square random_move(SquareSet moves, std::mt19937_64& random);

/// Eight random moves that leave the game within two discs of even.
std::vector<Square> balanced_opening(std::mt19937_64& random);

}  // namespace othello::engine
