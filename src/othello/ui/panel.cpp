#include "othello/ui/panel.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "othello/ui/board_view.hpp"
#include "othello/ui/review_view.hpp"
#include "othello/ui/words.hpp"
#include "play/screens/widgets.hpp"

namespace othello::ui {
namespace {

using terminal::Canvas;
using terminal::Rect;
using text::tr;
namespace styles = play::styles;

void draw_player(Canvas& canvas, Rect area, const Session& session, Color color) {
    const auto count = fmt::format("{:2}", session.game().position().board.count(color));
    play::draw_player(canvas, area, session.contest(), side_of(color),
                      small_disc(canvas.look(), color), count);
}

struct Entry {
    std::size_t number;
    std::string text;
};

/// The moves so far in pairs, Black's first, as on a score sheet. A pass has no number of its own.
std::vector<Entry> score_sheet(const Game& game) {
    std::vector<Entry> entries;
    if (game.start().to_move == Color::White) entries.push_back({1, ""});
    for (std::size_t ply = 0; ply <= game.ply(); ++ply) {
        if (game.passed_before(ply)) entries.push_back({ply + 1, tr("pass")});
        if (ply < game.ply()) entries.push_back({ply + 1, game.move_text(ply)});
    }
    return entries;
}

/// Columns fill and scroll whole, since moving every row up would repaint them all.
void draw_recent_moves(Canvas& canvas, Rect area, const Game& game) {
    constexpr int column_width = 19;
    const auto entries = score_sheet(game);
    const int count = static_cast<int>(entries.size());
    const int per_column = 2 * (area.height - 1);
    const int columns = std::max(1, area.width / column_width);
    const int first = std::max(0, (count - 1) / per_column + 1 - columns) * per_column;
    for (int i = first; i < count; ++i) {
        const int x = area.x + (i - first) / per_column * column_width;
        const int y = area.y + 1 + i % per_column / 2;
        const int move_x = x + 4 + 7 * (i % 2);
        canvas.write({move_x, area.y}, words::color(static_cast<Color>(i % 2)), styles::quiet);
        if (i % 2 == 0)
            canvas.write({x, y}, fmt::format("{:2}.", entries[i].number), styles::quiet);
        canvas.write({move_x, y}, entries[i].text, {.bold = i + 1 == count});
    }
}

}  // namespace

void draw_panel(Canvas& canvas, Rect area, const Session& session) {
    const int gap = area.height < 12 || session.review() ? 1 : 2;

    draw_player(canvas, {area.x, area.y, area.width, 1}, session, Color::Black);
    draw_player(canvas, {area.x, area.y + gap, area.width, 1}, session, Color::White);
    const int top = area.y + gap + 2;
    const Rect rest{area.x, top, area.width, area.bottom() - top};
    if (session.review())
        draw_review(canvas, rest, *session.review(), session.game().ply());
    else
        draw_recent_moves(canvas, rest, session.game());
}

}  // namespace othello::ui
