#include "othello/view/review_view.hpp"

#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/view/board_view.hpp"
#include "othello/view/review_words.hpp"
#include "othello/view/words.hpp"
#include "shell/frame.hpp"

namespace othello::view {
namespace {

using analysis::Review;
using terminal::Canvas;
using terminal::Point;
using terminal::Rect;
using terminal::Style;
namespace styles = shell::styles;

/// One cell of a bar, filled `eighths` of the way out from the middle of the graph.
void draw_bar_cell(Canvas& canvas, Point point, Color color, int eighths) {
    const Style disc{small_disc(canvas.look(), color).style.ink,
                     color == Color::Black ? light_felt : felt};
    if (!canvas.look().blocks()) {
        canvas.write(
            point, eighths >= 3 ? text::encode(small_disc(canvas.look(), color).glyph) : " ", disc);
        return;
    }
    constexpr std::array blocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    const Style cut_out{disc.paper, disc.ink};
    if (eighths <= 0 || eighths >= 8)
        canvas.write(point, " ", eighths <= 0 ? disc : cut_out);
    else if (color == Color::Black)
        canvas.write(point, blocks[eighths], disc);
    else
        canvas.write(point, blocks[8 - eighths], cut_out);
}

/// Black's lead rises from the middle and White's hangs from it.
void draw_bar(Canvas& canvas, Point middle, int half_height, int lead, int scale) {
    const int eighths = (std::abs(lead) * half_height * 8 + scale - 1) / scale;
    for (int row = 0; row < half_height; ++row) {
        draw_bar_cell(canvas, middle + Point{0, -1 - row}, Color::Black,
                      lead > 0 ? eighths - 8 * row : 0);
        draw_bar_cell(canvas, middle + Point{0, row}, Color::White,
                      lead < 0 ? eighths - 8 * row : 0);
    }
}

void draw_graph(Canvas& canvas, Rect area, const Review& review, std::size_t current) {
    const int count = static_cast<int>(review.moves.size());
    const int columns = std::min(area.width - 5, count > 30 ? (count + 1) / 2 : 30);
    const int half = (area.height - 1) / 2;
    int scale = 8;
    for (const auto& move : review.moves) scale = std::max(scale, std::abs(move.first_lead()));
    for (int x = 0; x < columns; ++x) {
        const auto& move = review.moves[((x + 1) * count - 1) / columns];
        draw_bar(canvas, {area.x + x, area.y + half}, half, move.first_lead(), scale);
        canvas.write({area.x + x, area.y + 2 * half}, move.exact() ? "=" : "~", styles::quiet);
    }
    for (const Color color : {Color::Black, Color::White}) {
        const Point place{area.x + columns + 1,
                          color == Color::Black ? area.y : area.y + 2 * half - 1};
        canvas.write(place, fmt::format("{:.1}+{}", words::color(color), scale), styles::quiet);
    }
    const int pointer = std::min(static_cast<int>(current) * columns / count, columns - 1);
    canvas.write({area.x + pointer, area.y + 2 * half}, "^", styles::selected);
}

void draw_costliest(Canvas& canvas, Point corner, const Review& review, Color color,
                    std::size_t current) {
    canvas.write(corner, text::tr("{}'s costliest", words::color(color)), styles::quiet);
    for (const auto index : review.costliest(side_of(color))) {
        ++corner.y;
        canvas.write(corner, (index < 9 ? " " : "") + words::mistake(review, index),
                     index == current ? styles::selected : Style{});
    }
}

}  // namespace

void draw_review(Canvas& canvas, Rect area, const Review& review, std::size_t current) {
    const bool roomy = area.height >= 12;
    const int graph_height = roomy ? area.height - 6 : area.height - 1;
    draw_graph(canvas, {area.x, area.y, area.width, graph_height}, review, current);
    const int y = area.y + graph_height;
    canvas.write_within({area.x, y}, area.width, words::deciding_move(review),
                        review.deciding_move() == current ? styles::selected : styles::strong);
    if (!roomy) return;
    draw_costliest(canvas, {area.x, y + 2}, review, Color::Black, current);
    draw_costliest(canvas, {area.x + 19, y + 2}, review, Color::White, current);
}

}  // namespace othello::view
