#include "support/shell/frame.hpp"

#include <algorithm>
#include <array>

#include "support/base/unicode.hpp"

namespace shell {

using terminal::Rect;
using terminal::Size;

std::optional<Frame> Frame::within(Size window, Size smallest) {
    const auto centered = [&](int width, int height, Scale size) {
        width = std::min(width, window.width);
        height = std::min(height, window.height);
        return Frame{{(window.width - width) / 2, (window.height - height) / 2, width, height},
                     size};
    };
    if (window.holds({104, 33})) return centered(104, 33, Scale::Large);
    // A status bar or a scroll bar should not cost the full board.
    if (window.holds({78, 23})) return centered(80, 24, Scale::Normal);
    if (window.holds(smallest)) return centered(80, 18, Scale::Compact);
    return std::nullopt;
}

Rect Frame::text_area() const {
    const int margin = scale == Scale::Compact ? 1 : 2;
    return {area.x + margin, area.y, area.width - 2 * margin, area.height};
}

Rect Frame::body() const { return {text_area().x, area.y + 1, text_area().width, area.height - 3}; }

Rect Frame::message_area() const {
    const int board_rows = std::array{10, 18, 27}[static_cast<int>(scale)];
    return {text_area().x, area.y + board_rows, text_area().width, area.height - board_rows - 2};
}

void draw_centered(terminal::Canvas& canvas, Rect area, std::string_view lines,
                   terminal::Style style) {
    const auto rows = text::wrap(lines, area.width);
    int y = area.y + std::max(0, area.height - static_cast<int>(rows.size())) / 2;
    for (const auto& row : rows)
        canvas.write({area.x + (area.width - text::width(row)) / 2, y++}, row, style);
}

}  // namespace shell
