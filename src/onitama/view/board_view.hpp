#pragma once

#include "onitama/rules/state.hpp"
#include "support/shell/frame.hpp"
#include "support/shell/grid.hpp"

namespace onitama::view {

inline constexpr shell::Highlight last_move_mark{{208, terminal::Cyan}, "[]"};
inline constexpr shell::Highlight best_mark{{177, terminal::Magenta}, "!!"};
inline constexpr shell::Highlight danger_mark{{210, terminal::Red}, "xx"};
inline constexpr terminal::Style estimate_style{{16, terminal::Black}, {230, terminal::White}};
inline constexpr terminal::Style exact_style{
    {16, terminal::Black}, {231, terminal::White}, true, true};

/// A position, and what is to be pointed out on it.
struct BoardView {
    State state;
    Squares last_move = 0;
    Squares chosen = 0;
    Squares targets = 0;
    Squares cursor = 0;
    Squares best = 0;
    Squares danger = 0;

    struct Figure {
        std::string text;
        bool exact = false;
    };
    std::array<Figure, square_count> figures;
};

shell::Grid board_grid(const shell::Frame& frame, bool turned = false);

void draw_board(terminal::Canvas& canvas, const shell::Grid& grid, const BoardView& view);

/// A piece in one character: its colour's initial, in the player's language.
terminal::Canvas::Cell small_piece(Piece piece);

}  // namespace onitama::view
