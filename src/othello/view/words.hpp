#pragma once

#include "othello/othello.hpp"

/// What Othello says to its players, in their language.
namespace othello::view::words {

std::string squares(SquareSet squares);
std::string count(const Board& board);
std::string not_a_square(std::string_view typed);
std::string cell(Cell cell);
std::string refusal(MoveError reason, Move move, const Board& board);

}  // namespace othello::view::words
