#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/terminal/geometry.hpp"
#include "support/terminal/style.hpp"

namespace terminal {

/// One frame, as a grid of styled characters. Drawing outside it does nothing, and no control
/// character can be put on it.
class Canvas {
public:
    struct Cell {
        /// A character and its combining marks. Empty in the right half of a wide character.
        std::u32string glyph = U" ";
        Style style;

        bool operator==(const Cell&) const = default;
    };

    Canvas(Size size, Look look);

    Size size() const { return size_; }
    Look look() const { return look_; }
    const Cell& at(Point point) const { return cells_[point.y * size_.width + point.x]; }

    /// Writes one line of text and returns the point after it.
    Point write(Point point, std::string_view line, Style style = {});

    /// Like `write`, but a text wider than `columns` is cut and ends in "..".
    Point write_within(Point point, int columns, std::string_view line, Style style = {});

    void fill(Rect area, Style style);

    /// The characters alone, a line per row.
    std::string text() const;

    /// Where the text cursor is shown, if it is.
    std::optional<Point> cursor;

private:
    void put(Point point, Cell cell);
    Cell* find(Point point);

    Size size_;
    Look look_;
    std::vector<Cell> cells_;
};

}  // namespace terminal
