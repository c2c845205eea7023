#pragma once

#include "othello/position.hpp"
#include "play/screens/game_screen.hpp"
#include "play/screens/grid.hpp"

namespace othello::ui {

inline constexpr terminal::Ink felt{28, terminal::Green};
inline constexpr terminal::Ink light_felt{34, terminal::Green};

/// A position, and what is to be pointed out on it.
struct BoardView {
    Position position;
    SquareSet legal;
    std::optional<Square> last_move;
    SquareSet flipped;
    std::optional<Square> candidate;  ///< Typed or under the cursor, but not yet played.
    std::optional<Square> best;
};

play::Grid board_grid(const play::Frame& frame);

void draw_board(terminal::Canvas& canvas, const play::Grid& grid, const BoardView& view);

/// A disc in one character, for the panel and the compact board.
terminal::Canvas::Cell small_disc(terminal::Look look, Color color);

}  // namespace othello::ui
