#include "extras/study/panes.hpp"
#include "extras/study/review_words.hpp"
#include "support/base/unicode.hpp"

namespace study {
namespace {

using game::Side;
using shell::Label;
using shell::Labels;
using terminal::Point;
using terminal::Rect;
using terminal::Style;
namespace styles = shell::styles;

/// Bars that show who was ahead after each move. In an area of one row, a bar's colour alone says
/// whose lead it is.
struct Graph {
    const ReviewPane& pane;
    terminal::Look look;
    Rect area = pane.layout.graph;
    int count = static_cast<int>(pane.review.moves.size());
    int half = (area.height - 1) / 2;  ///< The rows for each player's bars.
    int left = area.x + (half > 0 ? 1 : 0);
    int columns = half == 0 ? area.width : std::min(area.width - 9, std::max(count, 30));

    void add_to(Labels& labels) const {
        int most = pane.review.standards->within_reach;
        for (const auto& move : pane.review.moves)
            most = std::max(most, std::abs(move.first_lead()));
        for (int x = 0; x < columns; ++x) add_column(labels, x, most);
        if (half > 0) add_margins(labels);
        labels.add({{left + column_of(pane.current), area.y + 2 * half}, "^", styles::selected});
    }

    int column_of(std::size_t move) const {
        return std::min(((static_cast<int>(move) + 1) * columns - 1) / count, columns - 1);
    }

    /// Draws one bar: upward for the first player's lead, downward for the second's. No bar reaches
    /// the edge, where it could merge with the page.
    void add_column(Labels& labels, int x, int most) const {
        // Where moves share a column, it shows the last one's lead, and leads to the costliest.
        const auto moves = pane.review.moves.begin();
        const auto first = moves + x * count / columns;
        const auto end = std::max(first + 1, moves + (x + 1) * count / columns);
        const auto costliest =
            std::ranges::max_element(first, end, {}, &analysis::ReviewedMove::loss);
        const auto go = std::bind_front(pane.go, costliest - moves);
        const int lead = end[-1].first_lead();
        const int eighths = (std::abs(lead) * (std::max(half, 1) * 8 - 2) + most - 1) / most;
        const auto add = [&](int y, const Label& label) {
            labels.add({{left + x, y}, label.text, label.style, go});
        };
        if (half == 0) add(area.y, cell(lead > 0 ? Side::First : Side::Second, eighths, true));
        for (int row = 0; row < half; ++row) {
            add(area.y + half - 1 - row, cell(Side::First, lead > 0 ? eighths - 8 * row : 0, true));
            add(area.y + half + row, cell(Side::Second, lead < 0 ? eighths - 8 * row : 0, false));
        }
    }

    Label cell(Side side, int eighths, bool rising) const {
        const auto& [glyph, style] = pane.layout.pieces[side];
        if (!look.blocks()) return {{}, eighths >= 3 ? text::encode(glyph) : " ", style};
        constexpr std::array blocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
        const Style cut_out{style.paper, style.ink};
        if (eighths <= 0 || eighths >= 8) return {{}, " ", eighths <= 0 ? style : cut_out};
        return rising ? Label{{}, blocks[eighths], style} : Label{{}, blocks[8 - eighths], cut_out};
    }

    void add_margins(Labels& labels) const {
        for (int y = area.y; y < area.y + 2 * half; ++y) {
            for (const int side : {-1, columns})
                labels.add({{left + side, y}, " ", pane.layout.pieces.first.style});
        }
        const int x = left + columns + 2;
        labels.add({{x, area.y + half - 1}, pane.wording.colors.first, styles::quiet});
        labels.add({{x, area.y + half}, pane.wording.colors.second, styles::quiet});
        const auto axis = text::tr("who is ahead");
        const bool pointer_is_left = column_of(pane.current) < columns / 2;
        labels.add({{left + (pointer_is_left ? columns - text::width(axis) : 0), area.y + 2 * half},
                    axis,
                    styles::quiet});
    }
};

Label key_move(const ReviewPane& pane, std::size_t index, Point place) {
    Label label{place, words::key_move(*pane.review.standards, pane.review.moves[index])};
    if (index == pane.review.deciding_move()) label.style = styles::strong;
    if (index == pane.current) label.style = styles::selected;
    label.on_click = std::bind_front(pane.go, index);
    return label;
}

/// Lists the key moves, each beside its player's piece. The list scrolls to show the current move.
void add_key_moves(Labels& labels, const ReviewPane& pane, Rect area) {
    const auto keys = pane.review.key_moves();
    const auto reached = std::ranges::upper_bound(keys, pane.current) - keys.begin();
    Point place = area.corner();
    for (auto key = keys.begin() + std::max(0L, reached - area.height);
         key != keys.end() && place.y < area.bottom(); ++key, ++place.y) {
        const auto& [glyph, style] = pane.layout.pieces[pane.review.moves[*key].mover];
        labels.add({place, " " + text::encode(glyph) + " ", style});
        labels.add(key_move(pane, *key, place + Point{4, 0}));
    }
}

/// Lists as many key moves as fit in one row, always with the next one among them.
void add_key_move_row(Labels& labels, const ReviewPane& pane, Rect area) {
    const auto keys = pane.review.key_moves();
    auto key = std::ranges::lower_bound(keys, pane.current);
    const auto width = [&](auto index) { return text::width(key_move(pane, index, {}).text) + 2; };
    int needed = key == keys.end() ? 0 : width(*key);
    while (key != keys.begin() && (needed += width(key[-1])) <= area.width + 2) --key;
    for (Point place = area.corner();
         key != keys.end() && place.x + width(*key) <= area.right() + 2; ++key)
        place = labels.add(key_move(pane, *key, place)) + Point{2, 0};
}

}  // namespace

void ReviewPane::add_to(Labels& labels, terminal::Look look) const {
    if (layout.graph.height > 0) Graph{*this, look}.add_to(labels);
    if (layout.summary.height == 1) return add_key_move_row(labels, *this, layout.summary);
    add_key_moves(labels, *this, layout.summary);
}

}  // namespace study
