#pragma once

#include "onitama/rules/state.hpp"
#include "play/screens/game_screen.hpp"
#include "play/screens/grid.hpp"

namespace onitama::ui {

/// A position, and what is to be pointed out on it.
struct BoardView {
    State state;
    Squares last_move = 0;
    Squares chosen = 0;
    Squares targets = 0;
    Squares cursor = 0;
};

play::Grid board_grid(const play::Frame& frame);

void draw_board(terminal::Canvas& canvas, const play::Grid& grid, const BoardView& view);

/// A piece in one character, as in plain mode.
terminal::Canvas::Cell small_piece(Piece piece);

}  // namespace onitama::ui
