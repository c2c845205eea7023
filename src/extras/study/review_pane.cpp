#include "extras/study/review_pane.hpp"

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

class Graph {
public:
    /// In an area of one row, a bar's colour alone says whose lead it is.
    Graph(const ReviewPane& pane, const StudyLayout& layout, terminal::Look look)
        : pane_(pane),
          layout_(layout),
          look_(look),
          area_(layout.graph),
          count_(static_cast<int>(pane.review.moves.size())),
          half_((area_.height - 1) / 2),
          columns_(half_ == 0 ? area_.width : std::min(area_.width - 9, std::max(count_, 30))) {
        area_.x += half_ > 0 ? 1 : 0;
        for (const auto& move : pane.review.moves)
            most_ = std::max(most_, std::abs(move.first_lead()));
    }

    void add_to(Labels& labels) const {
        for (int x = 0; x < columns_; ++x) add_column(labels, x);
        const Point pointer{area_.x + column_of(pane_.current), area_.y + 2 * half_};
        if (half_ > 0) add_margins(labels);
        labels.add({pointer, "^", styles::selected});
    }

private:
    /// Where several moves share a column, the costliest stands for it.
    std::size_t move_in(int x) const {
        const auto begin = pane_.review.moves.begin();
        const int first = x * count_ / columns_;
        return std::ranges::max_element(begin + first,
                                        begin + std::max(first + 1, (x + 1) * count_ / columns_),
                                        {}, &analysis::ReviewedMove::loss) -
               begin;
    }

    int column_of(std::size_t move) const {
        return std::min(((static_cast<int>(move) + 1) * columns_ - 1) / count_, columns_ - 1);
    }

    /// The first player's lead rises from the middle and the second's hangs from it. No bar reaches
    /// the edge, where it could merge with the page.
    void add_column(Labels& labels, int x) const {
        const int lead = pane_.review
                             .moves[std::max<std::size_t>(
                                 move_in(x), std::max(1, (x + 1) * count_ / columns_) - 1)]
                             .first_lead();
        const int eighths = (std::abs(lead) * (std::max(half_, 1) * 8 - 2) + most_ - 1) / most_;
        const auto add = [&](int y, const Label& label) {
            labels.add(
                {{area_.x + x, y}, label.text, label.style, [go = pane_.go, move = move_in(x)] {
                     go(move);
                 }});
        };
        if (half_ == 0) add(area_.y, cell(lead > 0 ? Side::First : Side::Second, eighths, true));
        for (int row = 0; row < half_; ++row) {
            add(area_.y + half_ - 1 - row,
                cell(Side::First, lead > 0 ? eighths - 8 * row : 0, true));
            add(area_.y + half_ + row, cell(Side::Second, lead < 0 ? eighths - 8 * row : 0, false));
        }
    }

    Label cell(Side side, int eighths, bool rising) const {
        const auto& [glyph, style] = layout_.pieces[side];
        if (!look_.blocks()) return {{}, eighths >= 3 ? text::encode(glyph) : " ", style};
        constexpr std::array blocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
        const Style cut_out{style.paper, style.ink};
        if (eighths <= 0 || eighths >= 8) return {{}, " ", eighths <= 0 ? style : cut_out};
        return rising ? Label{{}, blocks[eighths], style} : Label{{}, blocks[8 - eighths], cut_out};
    }

    void add_margins(Labels& labels) const {
        for (int y = area_.y; y < area_.y + 2 * half_; ++y) {
            for (const int side : {-1, columns_})
                labels.add({{area_.x + side, y}, " ", layout_.pieces.first.style});
        }
        const int x = area_.x + columns_ + 2;
        labels.add({{x, area_.y + half_ - 1}, pane_.wording.colors.first, styles::quiet});
        labels.add({{x, area_.y + half_}, pane_.wording.colors.second, styles::quiet});
        const auto axis = text::tr("who is ahead");
        const bool pointer_is_left = column_of(pane_.current) < columns_ / 2;
        labels.add(
            {{area_.x + (pointer_is_left ? columns_ - text::width(axis) : 0), area_.y + 2 * half_},
             axis,
             styles::quiet});
    }

    const ReviewPane& pane_;
    const StudyLayout& layout_;
    terminal::Look look_;
    Rect area_;
    int count_;
    int half_;
    int columns_;
    int most_ = pane_.review.standards->within_reach;
};

Point add_mistake(Labels& labels, const ReviewPane& pane, std::size_t index, Point place) {
    return labels.add({place, words::key_move(*pane.review.standards, pane.review.moves[index]),
                       index == pane.current                  ? styles::selected
                       : index == pane.review.deciding_move() ? styles::strong
                                                              : Style{},
                       [go = pane.go, index] { go(index); }});
}

/// Each after its player's piece. The first give way if the current one would not fit.
void add_mistakes(Labels& labels, const ReviewPane& pane, const StudyLayout& layout, Rect area) {
    const auto keys = pane.review.key_moves();
    const auto reached = std::ranges::upper_bound(keys, pane.current) - keys.begin();
    Point place = area.corner();
    for (auto key = keys.begin() + std::max(0L, reached - area.height);
         key != keys.end() && place.y < area.bottom(); ++key, ++place.y) {
        const auto& [glyph, style] = layout.pieces[pane.review.moves[*key].mover];
        labels.add({place, " " + text::encode(glyph) + " ", style});
        add_mistake(labels, pane, *key, place + Point{4, 0});
    }
}

/// As many as fit in one row, from the current move's on.
void add_mistake_row(Labels& labels, const ReviewPane& pane, Rect area) {
    const auto keys = pane.review.key_moves();
    auto key = std::ranges::lower_bound(keys, pane.current);
    const auto width = [&](std::size_t index) {
        return text::width(words::key_move(*pane.review.standards, pane.review.moves[index])) + 2;
    };
    int needed = key == keys.end() ? 0 : width(*key);
    while (key != keys.begin() && (needed += width(key[-1])) <= area.width + 2) --key;
    for (Point place = area.corner();
         key != keys.end() && place.x + width(*key) <= area.right() + 2; ++key)
        place = add_mistake(labels, pane, *key, place) + Point{2, 0};
}

}  // namespace

void ReviewPane::add_to(Labels& labels, const StudyLayout& layout, terminal::Look look) const {
    if (layout.graph.height > 0) Graph(*this, layout, look).add_to(labels);
    if (layout.summary.height == 1) return add_mistake_row(labels, *this, layout.summary);
    add_mistakes(labels, *this, layout, layout.summary);
}

}  // namespace study
