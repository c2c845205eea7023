#pragma once

#include "analysis/review.hpp"
#include "othello/view/othello.hpp"
#include "terminal/canvas.hpp"

namespace othello::view {

/// A graph of who was ahead, with a pointer under move `current`, and the moves that mattered.
void draw_review(terminal::Canvas& canvas, terminal::Rect area, const analysis::Review& review,
                 std::size_t current);

}  // namespace othello::view
