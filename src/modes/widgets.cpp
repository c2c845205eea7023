#include "modes/widgets.hpp"

#include <fmt/core.h>

#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "modes/words.hpp"

namespace modes {
namespace {

using game::Side;
using terminal::Canvas;
using terminal::Rect;
using terminal::Style;
namespace styles = shell::styles;

/// Draws at the right end of `area`, and returns what is left of it.
Rect draw_clock(Canvas& canvas, Rect area, const game::Scoreboard& board, Side side) {
    if (!board.clock) return area;
    const auto left = board.clock->left[side];
    const bool runs = board.clock_runs && board.mover == side;
    const bool low = left <= game::low_time;
    const auto face = fmt::format("{}{:>5} ", low ? '!' : ' ', game::clock_face(left));
    area.width -= text::width(face) + 1;
    canvas.write({area.right(), area.y}, face,
                 low    ? styles::refusal
                 : runs ? styles::selected
                        : Style{});
    area.width -= 1;
    return area;
}

/// A piece of text in a move list. One with an entry can be clicked.
struct Label {
    terminal::Point place;
    std::string text;
    const MoveList::Entry* entry = nullptr;
};

std::string text_of(const MoveList::Entry& entry) {
    return entry.text + (entry.branches ? "+" : "");
}

/// The moves in pairs, with a null where the other side moved twice running.
std::vector<const MoveList::Entry*> in_pairs(const MoveList& list) {
    std::vector<const MoveList::Entry*> slots;
    for (const auto& entry : list.entries) {
        if (static_cast<Side>(slots.size() % 2) != entry.mover) slots.push_back(nullptr);
        slots.push_back(&entry);
    }
    return slots;
}

/// Columns fill and scroll whole, since moving every row up would repaint them all.
std::vector<Label> as_sheet(const MoveList& list, Rect area) {
    constexpr int column_width = 19;
    const auto slots = in_pairs(list);
    const int count = static_cast<int>(slots.size());
    const int per_column = 2 * (area.height - 1);
    const int columns = std::max(1, area.width / column_width);
    int current = 0;
    for (int i = 0; i < count; ++i)
        current = slots[i] && slots[i]->node == list.current ? i : current;
    const int first = std::max(0, current / per_column + 1 - columns) * per_column;
    std::vector<Label> labels;
    for (int i = first; i < std::min(count, first + columns * per_column); ++i) {
        const int x = area.x + (i - first) / per_column * column_width;
        const int y = area.y + 1 + i % per_column / 2;
        const int move_x = x + 4 + 7 * (i % 2);
        labels.push_back({{move_x, area.y}, list.colors[static_cast<Side>(i % 2)]});
        if (i % 2 == 0)
            labels.push_back({{x, y}, fmt::format("{:2}.", slots[slots[i] ? i : i + 1]->number)});
        if (slots[i] || i > 0)
            labels.push_back(
                {{move_x, y}, slots[i] ? text_of(*slots[i]) : text::tr("pass"), slots[i]});
    }
    return labels;
}

/// Likewise a row at a time: the one that has the current move.
std::vector<Label> as_strip(const MoveList& list, Rect area) {
    std::vector<Label> labels;
    bool has_current = list.current == game::root;
    int x = area.x;
    for (const auto& entry : list.entries) {
        const auto words = fmt::format("{}. {}", entry.number, text_of(entry));
        if (x + text::width(words) > area.right()) {
            if (has_current) break;
            labels.clear();
            x = area.x;
        }
        labels.push_back({{x, area.y}, words, &entry});
        x += text::width(words) + 2;
        has_current = has_current || entry.node == list.current;
    }
    return labels;
}

std::vector<Label> labels_of(const MoveList& list, Rect area) {
    if (area.height < 1) return {};
    return area.height == 1 ? as_strip(list, area) : as_sheet(list, area);
}

}  // namespace

void draw_player(Canvas& canvas, Rect area, const game::Scoreboard& board, Side side,
                 const Canvas::Cell& piece, const std::string& figure) {
    const bool to_move = !board.outcome && board.mover == side;
    const Style style = to_move ? styles::strong : Style{};
    if (to_move) canvas.write(area.corner() + terminal::Point{-2, 0}, ">", style);
    canvas.write(area.corner(), " " + text::encode(piece.glyph) + " ", piece.style);

    area = draw_clock(canvas, area, board, side);
    const auto width_of = [&](Side whose) { return text::width(words::title(board, whose)); };
    const int longest = std::max({width_of(Side::First), width_of(Side::Second), 12});
    const int figure_x = std::min(area.x + longest + 7, area.right() - text::width(figure));
    const int room = figure_x - area.x - 5;
    const bool title_fits = width_of(side) <= room || board.seats[side].name.empty();
    canvas.write_within({area.x + 4, area.y}, room,
                        title_fits ? words::title(board, side) : board.seats[side].name, style);
    canvas.write({figure_x, area.y}, figure, style);
}

void MoveList::draw(Canvas& canvas, Rect area) const {
    for (const auto& [place, words, entry] : labels_of(*this, area))
        canvas.write(place, words,
                     !entry                   ? styles::quiet
                     : entry->node == current ? current_style
                                              : Style{});
}

std::optional<game::NodeId> MoveList::node_at(terminal::Point point, Rect area) const {
    for (const auto& [place, words, entry] : labels_of(*this, area)) {
        if (entry && Rect{place.x, place.y, text::width(words), 1}.contains(point))
            return entry->node;
    }
    return std::nullopt;
}

}  // namespace modes
