#pragma once

#include "othello/notation.hpp"
#include "othello/rules.hpp"
#include "play/table/contest.hpp"

/// What Othello says to its players, in their language.
namespace othello::ui::words {

std::string color(Color color);
std::string squares(SquareSet squares);
std::string count(const Board& board);
std::string not_a_square(std::string_view typed);
std::string refusal(MoveError reason, Move move);
std::string ending(const play::Contest& contest, const Position& position,
                   const play::Outcome& outcome);
std::string rules();

}  // namespace othello::ui::words
