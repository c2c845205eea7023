#include "play/screens/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/unicode.hpp"

namespace play {
namespace {

using terminal::Rect;
using terminal::Style;

Style style_of(Message::Kind kind) {
    if (kind == Message::Kind::Alert) return styles::alert;
    return kind == Message::Kind::Refusal ? styles::refusal : Style{};
}

/// Draws at the right end of `area`, and returns what is left of it.
Rect draw_clock(terminal::Canvas& canvas, Rect area, const Contest& contest, Side side) {
    if (!contest.clock) return area;
    const Duration left = contest.clock->left[side];
    const bool runs = contest.clock_runs() && contest.game->to_move() == side;
    const bool low = left <= low_time;
    const auto face = fmt::format("{}{:>5} ", low ? '!' : ' ', clock_face(left));
    area.width -= text::width(face) + 1;
    canvas.write({area.right(), area.y}, face,
                 low    ? styles::refusal
                 : runs ? styles::selected
                        : Style{});
    area.width -= 1;
    return area;
}

}  // namespace

void draw_messages(terminal::Canvas& canvas, Rect area, const std::vector<Message>& messages) {
    int y = area.bottom();
    for (const Message& message : std::views::reverse(messages)) {
        const auto rows = text::wrap(message.text, area.width);
        const int shown = std::min(static_cast<int>(rows.size()), y - area.y);
        y -= shown;
        for (int i = 0; i < shown; ++i) {
            canvas.write({area.x - 1, y + i}, " " + rows[i] + " ", style_of(message.kind));
        }
    }
}

void draw_player(terminal::Canvas& canvas, Rect area, const Contest& contest, Side side,
                 const terminal::Canvas::Cell& piece, const std::string& figure) {
    const bool to_move = !contest.outcome() && contest.game->to_move() == side;
    const Style style = to_move ? styles::strong : Style{};
    if (to_move) canvas.write(area.corner() + terminal::Point{-2, 0}, ">", style);
    canvas.write(area.corner(), " " + text::encode(piece.glyph) + " ", piece.style);

    area = draw_clock(canvas, area, contest, side);
    const int longest = std::max(
        {text::width(contest.title(Side::First)), text::width(contest.title(Side::Second)), 12});
    const int figure_x = std::min(area.x + longest + 7, area.right() - text::width(figure));
    const int room = figure_x - area.x - 5;
    const bool title_fits = text::width(contest.title(side)) <= room || contest.names[side].empty();
    canvas.write_within({area.x + 4, area.y}, room,
                        title_fits ? contest.title(side) : contest.names[side], style);
    canvas.write({figure_x, area.y}, figure, style);
}

void draw_centered(terminal::Canvas& canvas, Rect area, std::string_view lines, Style style) {
    const auto rows = text::wrap(lines, area.width);
    int y = area.y + std::max(0, area.height - static_cast<int>(rows.size())) / 2;
    for (const auto& row : rows)
        canvas.write({area.x + (area.width - text::width(row)) / 2, y++}, row, style);
}

}  // namespace play
