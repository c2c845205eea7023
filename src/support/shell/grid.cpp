#include "support/shell/grid.hpp"

#include <algorithm>

namespace shell {

using terminal::Point;
using terminal::Rect;

void Highlight::draw_brackets(terminal::Canvas& canvas, Rect square, terminal::Ink ink) const {
    if (brackets.empty()) return;
    canvas.write({square.x, square.middle().y}, brackets.substr(0, 1), {ink, paper, true});
    canvas.write({square.right() - 1, square.middle().y}, brackets.substr(1), {ink, paper, true});
}

Rect Grid::bounds() const {
    return {corner.x, corner.y, squares * square.width, squares * square.height};
}

Rect Grid::area_of(Point cell) const {
    cell = as_seen(cell);
    return {corner.x + cell.x * square.width, corner.y + cell.y * square.height, square.width,
            square.height};
}

std::optional<Point> Grid::cell_at(Point point) const {
    if (!bounds().contains(point)) return std::nullopt;
    return as_seen({(point.x - corner.x) / square.width, (point.y - corner.y) / square.height});
}

Point Grid::step(Point cell, Point direction) const {
    const Point next = as_seen(as_seen(cell) + direction);
    return {std::clamp(next.x, 0, squares - 1), std::clamp(next.y, 0, squares - 1)};
}

void Grid::draw_labels(terminal::Canvas& canvas, std::string_view row_labels) const {
    for (int i = 0; i < squares; ++i) {
        const Point middle = area_of({i, i}).middle();
        const std::string letter(1, static_cast<char>('a' + i));
        canvas.write({middle.x, corner.y - 1}, letter);
        canvas.write({corner.x - 2, middle.y}, row_labels.substr(i, 1));
    }
}

}  // namespace shell
