#include "onitama/view/view.hpp"

#include <ranges>

#include "base/unicode.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/view/card_view.hpp"
#include "onitama/view/palette.hpp"
#include "onitama/view/words.hpp"

namespace onitama::view {
namespace {

using text::tr;

std::string shell_quoted(std::string_view word) {
    return "'" + text::replaced(text::printable(word), "'", "'\\''") + "'";
}

Squares squares_of(Step step) { return bit(step.from) ^ bit(step.to); }

/// Several moves may end on one square. It shows the best of those that fit what is picked, but a
/// marked move keeps its own value.
void add_figures(BoardView& board, const modes::Scene<Onitama>& scene, const TypedMove& picked) {
    for (const bool marked : {false, true}) {
        for (const auto& [step, words, exact] : std::views::reverse(scene.figures)) {
            if (marked == (step == scene.best || step == scene.next) && !step.is_pass() &&
                picked.fits(scene.game.state().deal(), step))
                board.figures[index_of(step.to)] = {words, exact};
        }
    }
}

void draw_cards(terminal::Canvas& canvas, const shell::Frame& frame, const Situation& state,
                const TypedMove& move, bool turned) {
    const auto named = cards_named(state.deal(), move.card);
    const auto places = card_places(frame, state, turned);
    for (const CardPlace& place : places) {
        const bool chosen = named == std::vector{place.card} && state.mover_holds(place.card);
        draw_card(canvas, place, state.deal()[place.card], chosen);
    }
    const auto table = places.back().area;
    canvas.write({table.x, table.y - 1}, tr("Table"), shell::styles::quiet);
    canvas.write({table.x, table.bottom()}, tr("to {}", words::color(places.back().holder)),
                 shell::styles::quiet);
}

std::string board_and_cards(const Situation& state, bool turned) {
    const auto seat = [&](Color color) { return turned ? opponent(color) : color; };
    std::string lines = diagram(state, turned);
    for (const Color color : {Color::Red, Color::Blue}) {
        for (const CardId card : state.hand_of(color))
            lines += "\n" + words::color(color) + ": " +
                     words::card_in_words(state.deal()[card], seat(color));
    }
    return lines + "\n" +
           tr("Table, for {}: {}", words::color(state.to_move),
              words::card_in_words(state.deal()[state.table], seat(state.to_move)));
}

std::string announcement(const TableGame& game) {
    const auto board = game.scoreboard();
    const Situation& state = game.state();
    if (board.outcome && !board.outcome->winner)
        return tr("Game over: {}", tr("Draw, by agreement."));
    if (const auto outcome = board.outcome) {
        const auto how =
            outcome->reason == game::Outcome::Reason::Rules
                ? words::victory(state)
                : modes::words::verdict(board.colors[*outcome->winner], outcome->reason);
        const auto name = text::printable(board.seats[*outcome->winner].name);
        return text::join(
            {tr("Game over: {}", how), name.empty() ? "" : tr("The winner is {}.", name)}, " ");
    }
    if (!state.rules->must_pass(state))
        return game.occurrences(game.at) < 3
                   ? ""
                   : tr("This position has come up three times. If both agree, type draw.");
    return tr("{} has no legal move and must pass. Exchange which card, {}?",
              modes::words::title(board, board.mover), words::either_card(state.deal(), state));
}

}  // namespace

void View::draw(terminal::Canvas& canvas, const shell::Frame& frame,
                const modes::Scene<Onitama>& scene) const {
    const Situation& state = scene.game.state();
    const TypedMove move = scene.awaits_move ? selection(scene.typed, state) : TypedMove{};
    BoardView board{state};
    if (const auto last = scene.game.tree[scene.game.at].move) board.last_move = squares_of(*last);
    if (cursor_) board.cursor = bit(*cursor_);
    if (move.from) board.chosen = bit(*move.from) & state.pieces_of(state.to_move);
    if (move.from || !move.card.empty()) {
        for (const Step step : state.steps_fitting(move)) board.targets |= bit(step.to);
    }
    if (scene.next) board.last_move = squares_of(*scene.next);
    if (scene.best) board.best = squares_of(*scene.best);
    add_figures(board, scene, move);
    const bool turned = scene.game.faces_second();
    draw_board(canvas, board_grid(frame, turned), board);
    draw_cards(canvas, frame, state, move, turned);
    for (const Color color : {Color::Red, Color::Blue}) {
        modes::draw_player(canvas, player_place(frame, color, turned), scene.game.scoreboard(),
                           side_of(color), small_piece({color, true}), "");
    }
}

/// The cards take the side of the board, so the moves go in a row below it.
terminal::Rect View::list_area(const shell::Frame& frame) {
    if (frame.scale == shell::Scale::Compact) return {};
    return {frame.body().x, board_grid(frame).bounds().bottom() + 1, frame.body().width, 1};
}

modes::StudyLayout View::study_layout(const shell::Frame& frame, terminal::Look look) {
    const terminal::Rect list = list_area(frame);
    const terminal::Rect line{list.x, list.y + 1, list.width, list.height};
    const auto board = board_grid(frame).bounds();
    const auto piece = [&](Color color) {
        return terminal::Canvas::Cell{look.blocks() ? U"●" : small_piece({color}).glyph,
                                      {palette::of(color), palette::parchment}};
    };
    const int legend_x = board.right() + 4;
    return {.branches = line,
            .best_line = line,
            .list = list,
            .graph = {board.x, board.bottom(), board.width - 2, list.height},
            .summary = list,
            .legend = {{{legend_x, board.middle().y, 23, list.height},
                        {legend_x, board.bottom() - 1, 35, list.height}}},
            .pieces = {piece(Color::Red), piece(Color::Blue)},
            .played = last_move_mark,
            .best = best_mark,
            .estimate = estimate_style,
            .exact = exact_style};
}

shell::Status View::status(const TableGame& game) const {
    const Situation& state = game.state();
    const auto last = game.tree[game.at].move;
    shell::Status status{.announcement = announcement(game),
                         .diagram = board_and_cards(state, game.flipped)};
    if (last)
        status.notice = status.situation =
            words::last_move(state.deal(), game.tree.before(game.at), *last);
    if (const Situation& before = game.tree.before(game.at); last && game.brief)
        status.situation +=
            " " + tr("{} picks up the card {}.", words::color(before.to_move),
                     words::card_in_words(state.deal()[before.table], before.to_move));
    status.brief = game.brief;
    if (picked_.to) {
        status.prompt = tr("Both cards fit {}. Which one, {}?",
                           to_string(*picked_.from) + to_string(*picked_.to),
                           words::either_card(state.deal(), state));
    }
    if (game.occurrences(game.at) >= 3 && !game.outcome()) status.offers = {tr("draw")};
    const auto steps = state.steps_fitting({});
    status.instructions = picked_.to || steps.empty()
                              ? tr("Type a card, click it, or use the arrows.")
                              : tr("Type a move ({}), or pick a piece by mouse or arrows.",
                                   to_string(steps[0].from) + to_string(steps[0].to));
    return status;
}

std::string View::count(const Situation& state) {
    return tr("Pieces: Red {}, Blue {}.", std::popcount(state.pieces_of(Color::Red)),
              std::popcount(state.pieces_of(Color::Blue)));
}

std::string View::square(const Situation& state, int row, int column) {
    const auto piece = state.spot({board_size - 1 - row, column}).piece;
    if (!piece) return tr("empty");
    return piece->is_master ? tr("{} master", words::color(piece->color))
                            : tr("{} student", words::color(piece->color));
}

std::string View::legal_moves(const TableGame& game) {
    const auto steps = game.state().steps_fitting({});
    return steps.empty() ? announcement(game)
                         : tr("Legal moves: {}", words::steps(game.state().deal(), steps));
}

std::string View::farewell(const TableGame& game) {
    const auto moves = game.tree.text_to(game.at);
    const Dealer& dealer = game.setup.dealer;
    if (dealer.deck_name.empty()) return "";  // No --deck could name these cards.
    return text::join(
        {"onitama", dealer.own_cards.empty() ? "" : "--deck " + shell_quoted(dealer.deck_name),
         "--cards " + to_string(*game.setup.deal),
         moves.empty() ? "" : "--moves " + shell_quoted(moves)},
        " ");
}

std::string View::rules() {
    return tr(
        "Win by capturing the other master, or by moving your master onto the other temple. On "
        "your turn, move one piece as one of your two cards shows. Pieces jump, and capture by "
        "landing on the other colour. The card you used goes to the table, and you take the one "
        "that lay there. With no move, you still exchange a card. Each card is drawn the way the "
        "piece will move on this screen.\n\n"
        "Type a move (tiger a1a3) and press Enter; the card may be shortened, or left out if only "
        "one fits.");
}

std::string View::pointing() {
    return tr(
        "Or pick a piece and then its square, by mouse or by arrows and Enter. Tab picks a card.");
}

}  // namespace onitama::view
