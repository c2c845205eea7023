#pragma once

#include <array>

#include "othello/position.hpp"
#include "support/shell/frame.hpp"
#include "support/shell/grid.hpp"

namespace othello::view {

inline constexpr terminal::Ink felt{28, terminal::Green};
inline constexpr terminal::Ink light_felt{34, terminal::Green};

inline constexpr shell::Highlight last_move_mark{{172, terminal::Red}, "[]"};
inline constexpr shell::Highlight best_mark{{127, terminal::Magenta}, "!!"};
inline constexpr shell::Highlight reason_mark{{27, terminal::Blue}, "{}"};

/// Styles of the values on squares. An exact value is in reverse video, which needs no colour.
inline constexpr terminal::Style estimate_style{{231, terminal::White}, felt};
inline constexpr terminal::Style exact_style{
    {229, terminal::White}, {16, terminal::Black}, true, true};

/// A position, and what is to be pointed out on it.
struct BoardView {
    Position position;
    SquareSet legal;
    std::optional<Square> last_move;
    SquareSet flipped;
    std::optional<Square> candidate;  ///< Typed or under the cursor, but not yet played.
    std::optional<Square> best;
    SquareSet marked;

    struct Figure {
        std::string text;
        bool exact = false;
    };
    std::array<Figure, square_count> figures;
};

shell::Grid board_grid(const shell::Frame& frame, bool turned = false);

void draw_board(terminal::Canvas& canvas, const shell::Grid& grid, const BoardView& view);

/// A disc in one character, for the panel and the compact board.
terminal::Canvas::Cell small_disc(terminal::Look look, Color color);

}  // namespace othello::view
