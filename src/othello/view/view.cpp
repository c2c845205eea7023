#include "othello/view/view.hpp"

#include "othello/view/board_view.hpp"
#include "othello/view/words.hpp"
#include "play/two_player/widgets.hpp"
#include "play/two_player/words.hpp"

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

std::string describe_move(const Game& game, game::NodeId node) {
    const Position& before = game.tree.before(node);
    const Square square = *game.tree[node].move;
    return tr("{} {}, flipping {}", color_name(before.to_move), to_string(square),
              words::squares(flips(before, square)));
}

std::string last_move(const Scene& scene) {
    const Game& game = scene.game;
    if (game.at == game::root) return "";
    auto last = tr("Last move: {}.", describe_move(game, game.at));
    // After a pass the computer moves again at once, so its earlier move is shown too.
    const game::NodeId parent = game.tree[game.at].parent;
    const Color mover = game.tree[parent].state.to_move;
    if (!scene.scoreboard.seats[side_of(mover)].computer || !game.passed_at(parent)) return last;
    return tr("Before {} passed: {}.", color_name(opponent(mover)), describe_move(game, parent)) +
           "\n" + last;
}

/// Announces the pass, if the game starts from a position in which the mover has no move.
std::string pass_at_start(const Scene& scene) {
    if (scene.game.at != game::root || !must_pass(scene.game.setup.start)) return "";
    const game::Side mover = scene.game.mover();
    return tr("{} has no legal move and passes. {} begins.",
              two_player::words::title(scene.scoreboard, other(mover)),
              two_player::words::title(scene.scoreboard, mover));
}

std::string legal_moves_in_words(const Position& position) {
    return tr("Legal moves: {}", words::squares(legal_moves(position)));
}

shell::Help help() {
    return {tr("Place a disc so that it and another of yours enclose a line of the other colour: "
               "across, "
               "down or diagonally. Every enclosed line flips. Black starts. A player with no move "
               "passes. When neither can move, more discs wins.\n\n"
               "Type a square (f5, or row and column: 5 6) and press Enter."),
            tr("Or click it, or use the arrows and Enter. The last move is marked, and so are its "
               "flips.")};
}

}  // namespace

void View::draw(terminal::Canvas& canvas, const shell::Frame& frame, const Scene& scene) const {
    const Game& game = scene.game;
    BoardView board{.position = game.state(),
                    .last_move = game.tree[game.at].move,
                    .best = scene.best,
                    .marked = SquareSet(scene.marked)};
    if (board.last_move && !scene.next && scene.marked == 0)
        board.flipped = flips(game.tree.before(game.at), *board.last_move);
    if (scene.next) board.last_move = scene.next;
    if (scene.awaits_move) {
        board.legal = marks(game);
        board.candidate = scene.typed.empty() ? cursor_ : parse_square(scene.typed);
    }
    for (const auto& [move, words, exact] : scene.figures)
        board.figures[move.index()] = {words, exact};
    draw_board(canvas, board_grid(frame, scene.preferences.flipped), board);

    const Rect panel = panel_area(frame);
    canvas.write_within({panel.x, panel.y - 1}, panel.width, scene.opening, shell::styles::quiet);
    for (const Color color : {Color::Black, Color::White}) {
        two_player::draw_player(
            canvas,
            {panel.x, panel.y + player_gap(frame) * static_cast<int>(color), panel.width, 1},
            scene.scoreboard, side_of(color), small_disc(canvas.look(), color),
            fmt::format("{:2}", game.state().board.count(color)));
    }
}

Rect View::list_area(const shell::Frame& frame) {
    const Rect panel = panel_area(frame);
    const int top = player_gap(frame) + 2;
    return {panel.x, panel.y + top, panel.width, panel.height - top};
}

/// Handles a key or click that picks a square. The cursor starts on the square of the last move.
std::optional<Square> View::point(const terminal::Event& event, const shell::Frame& frame,
                                  const Scene& scene) {
    const Game& game = scene.game;
    const auto grid = board_grid(frame, scene.preferences.flipped);
    const auto square_of = [](terminal::Point cell) { return Square::at(cell.y, cell.x); };
    if (event.key == Key::Escape) cursor_.reset();
    if (event.is_arrow()) {
        const Square from = cursor_.value_or(game.tree[game.at].move.value_or(*Square::at(3, 3)));
        cursor_ = square_of(grid.step({from.column(), from.row()}, event.arrow()));
    }
    const auto clicked = event.key == Key::Click ? grid.cell_at(event.where) : std::nullopt;
    if (!clicked && (event.key != Key::Enter || !cursor_)) return std::nullopt;
    const auto square = clicked ? square_of(*clicked) : cursor_;
    if (const auto error = why_illegal(game.state(), *square))
        throw base::Refusal(words::refusal(*error, square, game.state().board));
    return square;
}

shell::Status View::status(const Scene& scene) {
    const Position& position = scene.game.state();
    const auto shown = marks(scene.game);
    const bool lists_moves = !shown.empty() && !scene.preferences.brief;
    return {.notice = last_move(scene),
            .announcement = pass_at_start(scene),
            .instructions = shown.empty() ? tr("Type a square, click it, or use the arrows.")
                                          : tr("Type a square ({}), click it, or use the arrows.",
                                               to_string(*shown.begin())),
            .diagram = diagram(position.board),
            .situation = text::join({words::count(position.board), last_move(scene),
                                     lists_moves ? legal_moves_in_words(position) : ""},
                                    "\n")};
}

std::string View::ending(const Game& game) {
    const game::Scoreboard scoreboard = game.scoreboard();
    const game::Outcome end = *scoreboard.outcome;
    auto line = tr("Game over: {}", words::count(game.state().board)) + " ";
    line += end.winner ? two_player::words::verdict(
                             two_player::words::title(scoreboard, *end.winner), end.reason)
                       : tr("Draw.");
    const auto result = outcome(game.state());
    if (!result || end.reason != game::Outcome::Reason::Rules ||
        result->tournament == result->discs)
        return line;
    return line + " " +
           tr("Tournament score: {}-{}.", result->tournament.black, result->tournament.white);
}

two_player::Description View::describe(const Game& game) {
    const Position& position = game.state();
    const auto count = words::count(position.board);
    const auto moves = transcript(game.setup.start, game.tree.moves_to(game.at));
    std::vector<std::string> squares;
    for (const Square square : SquareSet::all())
        squares.push_back(words::cell(position.board.at(square)));
    return {.score = count,
            .legal_moves = legal_moves_in_words(position),
            .squares = squares,
            .position = to_string(position),
            .transcript = moves,
            .farewell = text::join({game.outcome() ? "" : count, moves}, "\n"),
            .help = help()};
}

shell::Options View::options(game::Plan<Othello>& plan) {
    const auto set = [&plan](std::string_view value) {
        if (!two_player::is_none(value)) {
            const auto corners = static_cast<int>(two_player::parse_number(value, 1, 4));
            plan.start_from({handicap_start(corners), true});
        } else if (plan.setup.handicap) {
            plan.start_from({});
        }
    };
    const auto show = [&plan] {
        const int corners =
            Position{}.board.empties().size() - plan.setup.start.board.empties().size();
        return plan.setup.handicap ? std::to_string(corners) : two_player::none();
    };
    return {two_player::marks_option(Othello::about, plan),
            {"handicap",
             "1..4",
             tr("Black starts with that many corners"),
             set,
             show,
             {"none", "1", "2", "3", "4"}}};
}

}  // namespace othello::view

// Instantiated in this optimised library, because listing saved games replays thousands of them.
template store::Kind store::kind_of<othello::Othello>(store::OpeningName<othello::Othello>);
template store::Snapshot store::snapshot_of(const game::Game<othello::Othello>&);
