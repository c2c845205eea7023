#include "play/two_player/widgets.hpp"

#include "play/two_player/clock_text.hpp"
#include "play/two_player/words.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace two_player {
namespace {

using game::Side;
using terminal::Canvas;
using terminal::Rect;
using terminal::Style;
namespace styles = shell::styles;

/// Draws a player's clock at the right end of `area`, and returns the rest of the area.
Rect draw_clock(Canvas& canvas, Rect area, const game::Scoreboard& scoreboard, Side side) {
    if (!scoreboard.clock) return area;
    const auto left = scoreboard.clock->left[side];
    const bool runs = scoreboard.clock_runs && scoreboard.mover == side;
    const bool low = left <= game::low_time;
    const auto face = fmt::format("{}{:>5} ", low ? '!' : ' ', clock_face(left));
    area.width -= text::width(face) + 1;
    canvas.write({area.right(), area.y}, face,
                 low    ? styles::refusal
                 : runs ? styles::selected
                        : Style{});
    area.width -= 1;
    return area;
}

shell::Label label_of(const MoveList& list, game::NodeId node, Style highlight,
                      shell::Label label) {
    if (node == list.current) label.style = highlight;
    if (list.go) label.on_click = std::bind_front(list.go, node);
    return label;
}

/// The moves as a score sheet. It scrolls by whole columns: scrolling by rows would repaint it all.
shell::Labels sheet(const MoveList& list, Rect area, Style highlight) {
    constexpr int column_width = 19;
    std::vector<const MoveList::Item*> slots;  // In pairs, with a null for a pass.
    int current = 0;
    for (const auto& entry : list.entries) {
        if (static_cast<Side>(slots.size() % 2) != entry.mover) slots.push_back(nullptr);
        if (entry.node == list.current) current = static_cast<int>(slots.size());
        slots.push_back(&entry);
    }
    const int count = static_cast<int>(slots.size());
    const int per_column = 2 * (area.height - 1);
    const int columns = std::max(1, area.width / column_width);
    shell::Labels labels;
    const int first = std::max(0, current / per_column + 1 - columns) * per_column;
    for (int i = first; i < std::min(count, first + columns * per_column); ++i) {
        const int x = area.x + (i - first) / per_column * column_width;
        const int y = area.y + 1 + i % per_column / 2;
        const int move_x = x + 4 + 7 * (i % 2);
        labels.add({{move_x, area.y}, list.colors[static_cast<Side>(i % 2)], styles::quiet});
        if (i % 2 == 0)
            labels.add(
                {{x, y}, fmt::format("{:2}.", slots[slots[i] ? i : i + 1]->number), styles::quiet});
        if (slots[i])
            labels.add(label_of(list, slots[i]->node, highlight, {{move_x, y}, slots[i]->text}));
        else if (i > 0)
            labels.add({{move_x, y}, text::tr("pass"), styles::quiet});
    }
    return labels;
}

/// The moves side by side, wrapped into rows. Only the row with the current move is shown.
shell::Labels strip(const MoveList& list, Rect area, Style highlight) {
    shell::Labels row;
    bool has_current = list.current == game::root;
    int x = area.x;
    for (const auto& entry : list.entries) {
        const auto words = fmt::format("{}. {}", entry.number, entry.text);
        if (x + text::width(words) > area.right()) {
            if (has_current) break;
            row = {};
            x = area.x;
        }
        x = row.add(label_of(list, entry.node, highlight, {{x, area.y}, words})).x + 2;
        has_current = has_current || entry.node == list.current;
    }
    return row;
}

}  // namespace

void draw_player(Canvas& canvas, Rect area, const game::Scoreboard& scoreboard, Side side,
                 const Canvas::Cell& piece, const std::string& figure) {
    const bool to_move = !scoreboard.outcome && scoreboard.mover == side;
    const Style style = to_move ? styles::strong : Style{};
    if (to_move) canvas.write(area.corner() + terminal::Point{-2, 0}, ">", style);
    canvas.write(area.corner(), " " + text::encode(piece.glyph) + " ", piece.style);

    area = draw_clock(canvas, area, scoreboard, side);
    const auto width_of = [&](Side whose) { return text::width(words::title(scoreboard, whose)); };
    const int longest = std::max({width_of(Side::First), width_of(Side::Second), 12});
    const int figure_x = std::min(area.x + longest + 7, area.right() - text::width(figure));
    const int room = figure_x - area.x - 5;
    const bool title_fits = width_of(side) <= room || scoreboard.seats[side].name.empty();
    canvas.write_within({area.x + 4, area.y}, room,
                        title_fits ? words::title(scoreboard, side) : scoreboard.seats[side].name,
                        style);
    canvas.write({figure_x, area.y}, figure, style);
}

shell::Labels MoveList::labels(Rect area, Style highlight) const {
    if (area.height < 1) return {};
    return area.height == 1 ? strip(*this, area, highlight) : sheet(*this, area, highlight);
}

}  // namespace two_player
