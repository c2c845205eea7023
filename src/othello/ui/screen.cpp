#include "othello/ui/screen.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "othello/ui/panel.hpp"
#include "othello/ui/review_view.hpp"
#include "play/screens/pager.hpp"

namespace othello::ui {

using terminal::Key;

BoardView Screen::board_view() const {
    const Game& game = session_.game();
    const auto legal = session_.awaits_move() ? game.marks() : SquareSet();
    BoardView view{game.position(),   legal,       game.last_move(),
                   game.last_flips(), candidate(), session_.best_move()};
    if (session_.review() && game.ply() < game.length()) {
        view.last_move =
            game.history().move(game.ply());  // The move under review, about to be made.
        view.flipped = {};
    }
    return view;
}

void Screen::draw_game(terminal::Canvas& canvas, const play::Frame& frame) const {
    const auto grid = board_grid(frame);
    draw_board(canvas, grid, board_view());

    const auto board = grid.bounds();
    const int x = board.right() + (frame.scale == play::Scale::Compact ? 3 : 5);
    draw_panel(canvas, {x, board.y, frame.area.right() - x - 1, board.height}, session_);
}

std::string Screen::instructions() const {
    return text::tr("Type a square (d3), click it, or use the arrows.");
}

std::string Screen::help_line(play::Scale scale) const {
    if (const auto percent = session_.percent_reviewed())
        return text::tr("{}% done. Any key cancels.", *percent);
    if (session_.busy() && session_.awaits_move()) return text::tr("Looking for the best move...");
    if (!session_.visiting() || session_.asking()) return GameScreen::help_line(scale);
    if (scale == play::Scale::Compact && session_.can_go_back()) return text::tr("Esc goes back.");
    if (session_.review())
        return text::tr("Arrows step. Tab jumps to key moves. A move plays on. Esc goes back.");
    return text::join(
        {text::tr("Arrows, Home and End step. A move plays on."),
         session_.can_go_back() ? text::tr("Esc goes back.") : text::tr("review  help  quit")},
        "   ");
}

void Screen::handle(const terminal::Event& event, terminal::Size size) {
    if (session_.percent_reviewed() && event.key != Key::Redraw) session_.cancel_review();
    GameScreen::handle(event, size);
}

bool Screen::browse(const terminal::Event& event) {
    if (event.key == Key::Escape && session_.can_go_back()) {
        submit("back");
        return true;
    }
    if (event.key == Key::Tab && session_.review()) {
        submit("go " +
               std::to_string(next_key_move(*session_.review(), session_.game().ply()) + 1));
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
