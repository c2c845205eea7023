#pragma once

#include "othello/engine/review.hpp"
#include "terminal/canvas.hpp"

namespace othello::ui {

/// A graph of who was ahead, with a pointer under move `current`, and the moves that mattered.
void draw_review(terminal::Canvas& canvas, terminal::Rect area, const engine::Review& review,
                 std::size_t current);

/// The next of the moves that mattered, in the order of the game and then round again.
std::size_t next_key_move(const engine::Review& review, std::size_t current);

}  // namespace othello::ui
