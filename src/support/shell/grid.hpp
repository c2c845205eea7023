#pragma once

#include <optional>

#include "support/terminal/canvas.hpp"

namespace shell {

/// How a square is pointed out: by its colour, and by a pair of brackets that need no colour.
struct Highlight {
    terminal::Ink paper;
    std::string_view brackets;

    void draw_brackets(terminal::Canvas& canvas, terminal::Rect square, terminal::Ink ink) const;
};

/// Where the squares of a board lie on the screen. Both drawing and clicking use the grid.
struct Grid {
    terminal::Point corner;
    terminal::Size square;
    int squares = 0;      ///< The number along one side.
    bool turned = false;  ///< The board is upside down: its first cell is at the bottom right.

    terminal::Rect bounds() const;

    /// The screen area of `cell`, which is a column and a row counted from the first cell.
    terminal::Rect area_of(terminal::Point cell) const;
    std::optional<terminal::Point> cell_at(terminal::Point point) const;

    /// The neighbour of `cell`, stopping at the edge.
    terminal::Point step(terminal::Point cell, terminal::Point direction) const;

    /// Draws letters above the board, and a character of `row_labels` left of each row.
    void draw_labels(terminal::Canvas& canvas, std::string_view row_labels) const;

private:
    terminal::Point as_seen(terminal::Point cell) const {
        return turned ? terminal::Point{squares - 1 - cell.x, squares - 1 - cell.y} : cell;
    }
};

}  // namespace shell
