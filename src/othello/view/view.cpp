#include "othello/view/view.hpp"

#include "othello/view/board_view.hpp"
#include "othello/view/words.hpp"

namespace othello::view {
namespace {

using terminal::Key;
using terminal::Rect;
using text::tr;

Rect panel_area(const shell::Frame& frame) {
    const auto board = board_grid(frame).bounds();
    const int x = board.right() + (frame.scale == shell::Scale::Compact ? 3 : 5);
    return {x, board.y, frame.area.right() - x - 1, board.height};
}

int player_gap(const shell::Frame& frame) { return frame.scale == shell::Scale::Compact ? 1 : 2; }

/// The legal squares, if the side to move is to be shown them.
SquareSet marks(const Game& game) {
    return game.seats[game.mover()].marks ? legal_moves(game.state()) : SquareSet();
}

/// Whether the other side had to pass just before the decision at `node`.
bool passed_before(const Game& game, game::NodeId node) {
    const Color mover = game.tree[node].state.to_move;
    return node == game::root ? mover != game.setup.start.to_move
                              : mover == game.tree.before(node).to_move;
}

std::string describe_move(const Game& game, game::NodeId node) {
    const Position& before = game.tree.before(node);
    const Square square = *game.tree[node].move;
    return tr("{} {}, flipping {}", words::color(before.to_move), to_string(square),
              words::squares(flips(before, square)));
}

std::string last_move(const Game& game) {
    if (game.at == game::root) return "";
    auto last = tr("Last move: {}.", describe_move(game, game.at));
    // The computer does not wait for anyone to have read its move before a pass.
    const game::NodeId parent = game.tree[game.at].parent;
    const Color mover = game.tree[parent].state.to_move;
    if (parent == game::root || !game.seats[side_of(mover)].computer ||
        !passed_before(game, parent))
        return last;
    return tr("Before {} passed: {}.", words::color(opponent(mover)), describe_move(game, parent)) +
           "\n" + last;
}

std::string opening(const Game& game, bool only_if_new = false) {
    const auto name_at = [&](game::NodeId node) {
        return Othello::opening_name(game.setup, game.tree.moves_to(node));
    };
    const auto name = game.names_opening ? name_at(game.at) : "";
    return name.empty() || (only_if_new && name == name_at(game.tree[game.at].parent))
               ? ""
               : tr("Opening: {}",
                    text::in_portuguese() ? text::replaced(name, " Opening", "") : name);
}

std::string announcement(const Game& game) {
    const auto board = game.scoreboard();
    if (board.outcome) return words::ending(board, game.state());
    if (!passed_before(game, game.at)) return "";
    const auto passer = modes::words::title(board, other(board.mover));
    const auto mover = modes::words::title(board, board.mover);
    if (game.at == game::root)
        return tr("{} has no legal move and passes. {} begins.", passer, mover);
    return tr("{} has no legal move and passes. {} moves again.", passer, mover);
}

}  // namespace

void View::draw(terminal::Canvas& canvas, const shell::Frame& frame,
                const modes::Scene<Othello>& scene) const {
    const Game& game = scene.game;
    BoardView board{
        .position = game.state(), .last_move = game.tree[game.at].move, .best = scene.best};
    if (board.last_move && !scene.next)
        board.flipped = flips(game.tree.before(game.at), *board.last_move);
    if (scene.next) board.last_move = scene.next;
    if (scene.awaits_move) {
        board.legal = marks(game);
        board.candidate = scene.typed.empty() && cursor_shown_ ? Square::at(cursor_.y, cursor_.x)
                                                               : parse_square(scene.typed);
    }
    for (const auto& [move, words, exact] : scene.figures)
        board.figures[move.index()] = {words, exact};
    draw_board(canvas, board_grid(frame), board);

    const Rect panel = panel_area(frame);
    canvas.write_within({panel.x, panel.y - 1}, panel.width, opening(game), shell::styles::quiet);
    for (const Color color : {Color::Black, Color::White}) {
        modes::draw_player(
            canvas,
            {panel.x, panel.y + player_gap(frame) * static_cast<int>(color), panel.width, 1},
            game.scoreboard(), side_of(color), small_disc(canvas.look(), color),
            fmt::format("{:2}", game.state().board.count(color)));
    }
}

Rect View::list_area(const shell::Frame& frame) {
    const Rect panel = panel_area(frame);
    const int top = player_gap(frame) + 2;
    return {panel.x, panel.y + top, panel.width, panel.height - top};
}

modes::StudyLayout View::study_layout(const shell::Frame& frame, terminal::Look look) {
    const Rect list = list_area(frame);
    const auto rows = [&](int from, int count) {
        return Rect{list.x, list.y + from, list.width, count};
    };
    const int summary = std::array{1, 6, 7}[static_cast<int>(frame.scale)];
    const int graph = std::min(list.height - 1 - summary, 11);
    const bool large = frame.scale == shell::Scale::Large;
    const int legend = frame.scale == shell::Scale::Compact ? 0 : 1;
    return {.branches = rows(-1, 1),
            .best_line = rows(0, 1),
            .list = rows(1, list.height - 1),
            .graph = rows(large ? 2 : 1, large ? graph - 2 : graph),
            .summary = rows(1 + graph, summary),
            .legend = {Rect{frame.body().x, board_grid(frame).bounds().bottom(), frame.body().width,
                            legend}},
            .pieces = {small_disc(look, Color::Black), small_disc(look, Color::White)},
            .played = last_move_mark,
            .best = best_mark,
            .estimate = estimate_style,
            .exact = exact_style};
}

std::optional<Square> View::point(const terminal::Event& event, const shell::Frame& frame,
                                  const Game& game, shell::Shell&) {
    const auto grid = board_grid(frame);
    const auto clicked = event.key == Key::Click ? grid.cell_at(event.where) : std::nullopt;
    cursor_ = clicked.value_or(grid.step(cursor_, event.arrow()));
    cursor_shown_ = event.is_arrow() || (cursor_shown_ && event.key != Key::Escape);
    if (!clicked && (event.key != Key::Enter || !cursor_shown_)) return std::nullopt;
    const auto square = Square::at(cursor_.y, cursor_.x);
    if (const auto error = why_illegal(game.state(), *square))
        throw base::Refusal(words::refusal(*error, square, game.state().board));
    return square;
}

shell::Status View::status(const Game& game) {
    const auto shown = marks(game);
    return {.notice = last_move(game),
            .announcement = announcement(game),
            .instructions = shown.empty() ? tr("Type a square, click it, or use the arrows.")
                                          : tr("Type a square ({}), click it, or use the arrows.",
                                               to_string(*shown.begin())),
            .diagram = diagram(game.state().board),
            .situation = text::join(
                {words::count(game.state().board), last_move(game),
                 shown.empty() || game.brief ? "" : legal_moves(game), opening(game, game.brief)},
                "\n"),
            .brief = game.brief};
}

std::string View::count(const Position& position) { return words::count(position.board); }

std::string View::square(const Position& position, int row, int column) {
    return words::cell(position.board.at(*Square::at(row, column)));
}

std::string View::legal_moves(const Game& game) {
    return tr("Legal moves: {}", words::squares(othello::legal_moves(game.state())));
}

std::string View::transcript(const Game& game) {
    return othello::transcript(game.setup.start, game.tree.moves_to(game.at));
}

std::string View::farewell(const Game& game) {
    return text::join({game.outcome() ? "" : words::count(game.state().board), transcript(game)},
                      "\n");
}

std::string View::rules() {
    return tr(
        "Place a disc so that it and another of yours enclose a line of the other colour: across, "
        "down or diagonally. Every enclosed line flips. Black starts. A player with no move "
        "passes. When neither can move, more discs wins.\n\n"
        "Type a square (f5, or row and column: 5 6) and press Enter.");
}

std::string View::pointing() {
    return tr(
        "Or click it, or use the arrows and Enter. The last move is marked, and so are its flips.");
}

}  // namespace othello::view
