#include "play/two_player/widgets.hpp"

#include "play/two_player/clock_text.hpp"
#include "play/two_player/words.hpp"
#include "support/base/format.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace two_player {
namespace {

using game::Side;
using terminal::Canvas;
using terminal::Rect;
using terminal::Style;
namespace styles = shell::styles;

/// Draws at the right end of `area`, and returns what is left of it.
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

std::string text_of(const MoveList::Item& entry) {
    return entry.text + (entry.branches ? "+" : "");
}

/// The moves in pairs, with a null where the other side moved twice running.
std::vector<const MoveList::Item*> in_pairs(const MoveList& list) {
    std::vector<const MoveList::Item*> slots;
    for (const auto& entry : list.entries) {
        if (static_cast<Side>(slots.size() % 2) != entry.mover) slots.push_back(nullptr);
        slots.push_back(&entry);
    }
    return slots;
}

shell::Label label_of(const MoveList& list, const MoveList::Item& entry, terminal::Point place,
                      std::string words) {
    return {place, std::move(words), entry.node == list.current ? list.current_style : Style{},
            [go = list.go, node = entry.node] {
                if (go) go(node);
            }};
}

/// Columns fill and scroll whole, since moving every row up would repaint them all.
void add_sheet(shell::Labels& labels, const MoveList& list, Rect area) {
    constexpr int column_width = 19;
    const auto slots = in_pairs(list);
    const int count = static_cast<int>(slots.size());
    const int per_column = 2 * (area.height - 1);
    const int columns = std::max(1, area.width / column_width);
    int current = 0;
    for (int i = 0; i < count; ++i)
        current = slots[i] && slots[i]->node == list.current ? i : current;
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
            labels.add(label_of(list, *slots[i], {move_x, y}, text_of(*slots[i])));
        else if (i > 0)
            labels.add({{move_x, y}, text::tr("pass"), styles::quiet});
    }
}

/// Likewise a row at a time: the one that has the current move.
void add_strip(shell::Labels& labels, const MoveList& list, Rect area) {
    std::vector<shell::Label> row;
    bool has_current = list.current == game::root;
    int x = area.x;
    for (const auto& entry : list.entries) {
        const auto words = fmt::format("{}. {}", entry.number, text_of(entry));
        if (x + text::width(words) > area.right()) {
            if (has_current) break;
            row.clear();
            x = area.x;
        }
        row.push_back(label_of(list, entry, {x, area.y}, words));
        x += text::width(words) + 2;
        has_current = has_current || entry.node == list.current;
    }
    for (const auto& label : row) labels.add(label);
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

void MoveList::add_to(shell::Labels& labels, Rect area) const {
    if (area.height == 1) add_strip(labels, *this, area);
    if (area.height > 1) add_sheet(labels, *this, area);
}

}  // namespace two_player
