#include "othello/ui/screen.hpp"

#include "othello/ui/board_view.hpp"
#include "othello/ui/panel.hpp"
#include "play/pager.hpp"
#include "text/strings.hpp"
#include "text/translate.hpp"

namespace othello::ui {

using terminal::Key;

void Screen::draw_game(terminal::Canvas& canvas, const play::Frame& frame) const {
    const Game& game = session_.game();
    const auto legal = session_.awaits_move() ? game.marks() : SquareSet();
    const auto grid = board_grid(frame);
    draw_board(canvas, grid,
               {game.position(), legal, game.last_move(), game.last_flips(), candidate()});

    const auto board = grid.bounds();
    const int x = board.right() + (frame.scale == play::Scale::Compact ? 3 : 5);
    draw_panel(canvas, {x, board.y, frame.area.right() - x - 1, board.height}, session_);
}

std::string Screen::instructions() const {
    if (!session_.visiting()) return text::tr("Type a square (d3), click it, or use the arrows.");
    return text::join(
        {text::tr("Arrows, Home and End step. A move plays on."),
         session_.can_go_back() ? text::tr("Esc goes back.") : text::tr("help  quit")},
        "   ");
}

bool Screen::browse(const terminal::Event& event) {
    if (event.key == Key::Escape && session_.can_go_back()) {
        submit("back");
        return true;
    }
    const int moves = play::scroll_step(event, 10) + event.arrow().x;
    if (moves != 0) session_.step(moves);
    return moves != 0;
}

void Screen::point(const terminal::Event& event, const play::Frame& frame) {
    if ((session_.visiting() && !session_.asking() && browse(event)) || !session_.awaits_move())
        return;
    const auto grid = board_grid(frame);
    if (event.is_arrow()) {
        cursor_ = grid.step(cursor_, event.arrow());
        cursor_shown_ = true;
    } else if (event.key == Key::Escape) {
        cursor_shown_ = false;
    } else if (event.key == Key::Enter && cursor_shown_) {
        submit(to_string(*candidate()));
    } else if (const auto cell = grid.cell_at(event.where); cell && event.key == Key::Click) {
        cursor_ = *cell;
        submit(to_string(*Square::at(cell->y, cell->x)));
    }
}

std::optional<Square> Screen::candidate() const {
    if (!session_.awaits_move()) return std::nullopt;
    if (!typed().empty()) return parse_square(typed());
    return cursor_shown_ ? Square::at(cursor_.y, cursor_.x) : std::nullopt;
}

}  // namespace othello::ui
