#pragma once

#include <random>
#include <vector>

#include "othello/position.hpp"

namespace harness {

/// Othello games that several tests play.
inline constexpr const char* early_pass = "d3c3b3b2f5a3a1c1";
inline constexpr const char* wipe_out = "d3c3b3d2e1d6d7e3f4";
inline constexpr const char* drawn_game =
    "f5f6e6f4e3c5c4e7b5e2f2d2f3g4g5d6h3d3c6g6d7d8f7b3c3h5c8e8f8f1h6b6b4c7c2h7a3a4a6a5e1b7a8b8a7g7g3"
    "d1h4c1g2b2h8g8a1h1b1a2g1h2";

/// The rules again, walking cell by cell: too slow to play with, too plain to be wrong.
othello::SquareSet oracle_flips(const othello::Position& position, othello::Square square);
othello::SquareSet oracle_moves(const othello::Position& position);

/// The mover's final margin with best play, by alpha-beta and nothing else.
int oracle_margin(const othello::Position& position, int alpha = -64, int beta = 64);

/// Random legal moves, until the game ends or `empties` squares are left. Advances `position`.
std::vector<othello::Square> play_randomly(othello::Position& position, std::mt19937_64& random,
                                           int empties = 0);

/// Discs scattered with no regard to how they could have got there.
othello::Position scattered_position(std::mt19937_64& random);

}  // namespace harness
