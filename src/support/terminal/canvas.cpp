#include "support/terminal/canvas.hpp"

#include "support/base/unicode.hpp"

namespace terminal {

Canvas::Canvas(Size size, Look look)
    : size_(size), look_(look), cells_(static_cast<std::size_t>(size.width) * size.height) {}

Point Canvas::write(Point point, std::string_view line, Style style) {
    Cell* previous = nullptr;
    for (const char32_t character : text::decode(line)) {
        const int columns = text::width(character);
        if (columns == 0) {
            if (previous) previous->glyph += character;
            continue;
        }
        if (point.x + columns > size_.width) break;
        put(point, {{text::drawable(character)}, style});
        if (columns == 2) put(point + Point{1, 0}, {U"", style});
        previous = find(point);
        point.x += columns;
    }
    return point;
}

Point Canvas::write_within(Point point, int columns, std::string_view line, Style style) {
    return write(point, text::cut(line, columns), style);
}

void Canvas::fill(Rect area, Style style) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) put({x, y}, {U" ", style});
    }
}

std::string Canvas::text() const {
    std::u32string all;
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) all += at({x, y}).glyph;
        all.erase(all.find_last_not_of(' ') + 1);
        all += '\n';
    }
    return text::encode(all);
}

void Canvas::put(Point point, Cell cell) {
    Cell* target = find(point);
    if (!target) return;
    // Half of a wide character cannot stay behind.
    Cell* left = find(point + Point{-1, 0});
    Cell* right = find(point + Point{1, 0});
    if (left && target->glyph.empty()) left->glyph = U" ";
    if (right && right->glyph.empty()) right->glyph = U" ";
    *target = std::move(cell);
}

Canvas::Cell* Canvas::find(Point point) {
    const bool inside = Rect{0, 0, size_.width, size_.height}.contains(point);
    return inside ? &cells_[point.y * size_.width + point.x] : nullptr;
}

}  // namespace terminal
