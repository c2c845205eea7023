#pragma once

#include "othello/ui/session.hpp"
#include "terminal/canvas.hpp"

namespace othello::ui {

/// Beside the board: the players, their counts and the recent moves or the review.
void draw_panel(terminal::Canvas& canvas, terminal::Rect area, const Session& session);

}  // namespace othello::ui
