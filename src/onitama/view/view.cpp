#include "onitama/view/view.hpp"

#include <ranges>

#include "onitama/rules/notation.hpp"
#include "onitama/view/board_view.hpp"
#include "onitama/view/words.hpp"
#include "play/two_player/widgets.hpp"
#include "support/base/unicode.hpp"

namespace onitama::view {
namespace {

using text::tr;

std::string shell_quoted(std::string_view word) {
    return "'" + text::replaced(text::printable(word), "'", "'\\''") + "'";
}

Squares squares_of(Step step) { return bit(step.from) ^ bit(step.to); }

/// Writes the moves' values on their target squares. If several moves fit what is picked and end on
/// one square, the best is shown, but a marked move keeps its own value.
void add_figures(BoardView& board, const Scene& scene, const TypedMove& picked) {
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
        const bool chosen = named == std::vector{place.card} && place.card != state.table;
        draw_card(canvas, place, state.deal()[place.card], chosen);
    }
    const auto table = places.back().area;
    canvas.write({table.x, table.y - 1}, tr("Table"), shell::styles::quiet);
    canvas.write({table.x, table.bottom()}, tr("to {}", words::color(places.back().holder)),
                 shell::styles::quiet);
}

std::string board_and_cards(const Situation& state) {
    std::string lines = diagram(state);
    for (const Color color : {Color::Red, Color::Blue}) {
        for (const CardId card : state.hand_of(color))
            lines +=
                "\n" + words::color(color) + ": " + words::card_in_words(state.deal()[card], color);
    }
    return lines + "\n" +
           tr("Table, for {}: {}", words::color(state.to_move),
              words::card_in_words(state.deal()[state.table], state.to_move));
}

constexpr int last_gentle_level = 3;

/// Whether threats are shown. By default they are only against low levels, never in a fair game.
bool warns_of_threats(const game::Scoreboard& terms) {
    const bool is_gentle = terms.has_computer() && terms.level <= last_gentle_level && !terms.fair;
    return terms.threats.value_or(is_gentle) && !terms.computer_to_move() && !terms.outcome;
}

/// Whether the level has just risen past the last one at which threats are shown by default.
bool has_lost_warnings(const game::Scoreboard& terms) {
    if (terms.outcome || terms.computer_to_move()) return false;
    const bool has_risen = terms.level_follows && terms.level == last_gentle_level + 1;
    return terms.has_computer() && has_risen && !terms.threats && !terms.fair;
}

/// The squares of the opponent's threats; or, if the master is picked, where it would be taken.
Squares danger(const Situation& state, const TypedMove& move) {
    Squares squares = 0;
    if (!move.from || (state.masters & state.pieces_of(state.to_move) & bit(*move.from)) == 0) {
        for (const Step threat : state.rules->threats(state)) squares |= squares_of(threat);
        return squares;
    }
    for (const Step step : state.steps_fitting(move)) {
        const State next = after(state, step);
        for (const Step reply : state.rules->legal_steps(next))
            squares |= reply.to == step.to ? bit(step.to) : 0;
    }
    return squares;
}

std::string threat_in_words(const Situation& state) {
    const auto threats = state.rules->threats(state);
    if (threats.empty()) return "";
    const auto foe = words::color(opponent(state.to_move));
    const auto move = Onitama::shown(state, threats[0]);
    return state.masters & bit(threats[0].to)
               ? tr("Careful: {} threatens to take your master, with {}.", foe, move)
               : tr("Careful: {}'s master threatens to reach your temple, with {}.", foe, move);
}

/// Announces a forced pass, for which a card must be chosen, or a third repetition.
std::string announcement(const TableGame& game) {
    const Situation& state = game.state();
    if (!state.rules->must_pass(state))
        return game.occurrences(game.at) < 3
                   ? ""
                   : tr("This position has come up three times. If both agree, type draw.");
    return tr("{} has no legal move and must pass. Exchange which card, {}?",
              two_player::words::title(game.scoreboard(), game.mover()),
              words::either_card(state.deal(), state));
}

std::vector<std::string> squares_in_words(const State& state) {
    std::vector<std::string> squares;
    for (int index = 0; index < square_count; ++index) {
        const auto piece =
            state.spot({board_size - 1 - index / board_size, index % board_size}).piece;
        squares.push_back(!piece             ? tr("empty")
                          : piece->is_master ? tr("{} master", words::color(piece->color))
                                             : tr("{} student", words::color(piece->color)));
    }
    return squares;
}

std::string replay_command(const TableGame& game) {
    const auto moves = game.tree.text_to(game.at);
    const Dealer& dealer = game.setup.dealer;
    if (dealer.deck_name.empty()) return "";  // No --deck could name these cards.
    return text::join(
        {"onitama", dealer.own_cards.empty() ? "" : "--deck " + shell_quoted(dealer.deck_name),
         "--cards " + to_string(*game.setup.deal),
         moves.empty() ? "" : "--moves " + shell_quoted(moves)},
        " ");
}

}  // namespace

void View::draw(terminal::Canvas& canvas, const shell::Frame& frame, const Scene& scene) const {
    const Situation& state = scene.game.state();
    const TypedMove move = scene.awaits_move ? selection(scene.typed, state) : TypedMove{};
    BoardView board{state};
    if (const auto last = scene.game.tree[scene.game.at].move) board.last_move = squares_of(*last);
    if (cursor_) board.cursor = bit(*cursor_);
    const auto theirs = opponents_steps(move, state);
    if (move.from) board.chosen = bit(*move.from) & (state.pieces[0] | state.pieces[1]);
    board.danger = static_cast<Squares>(scene.marked);
    for (const Step step : theirs) board.danger |= bit(step.to);
    if (theirs.empty() && warns_of_threats(scene.scoreboard)) board.danger = danger(state, move);
    if (move.from || !move.card.empty()) {
        for (const Step step : state.steps_fitting(move)) board.targets |= bit(step.to);
    }
    if (scene.next) board.last_move = squares_of(*scene.next);
    if (scene.best) board.best = squares_of(*scene.best);
    add_figures(board, scene, move);
    const bool turned = is_turned(scene);
    draw_board(canvas, board_grid(frame, turned), board);
    draw_cards(canvas, frame, state, move, turned);
    for (const Color color : {Color::Red, Color::Blue}) {
        two_player::draw_player(canvas, player_place(frame, color, turned), scene.scoreboard,
                                side_of(color), small_piece({color, true}), "");
    }
}

/// The move list's area: a row below the board, since the cards take the side.
terminal::Rect View::list_area(const shell::Frame& frame) {
    if (frame.scale == shell::Scale::Compact) return {};
    return {frame.body().x, board_grid(frame).bounds().bottom() + 1, frame.body().width, 1};
}

shell::Status View::status(const Scene& scene) const {
    const TableGame& game = scene.game;
    const Situation& state = game.state();
    const auto last = game.tree[game.at].move;
    shell::Status status{.announcement = announcement(game), .diagram = board_and_cards(state)};
    if (last)
        status.notice = status.situation =
            words::last_move(state.deal(), game.tree.before(game.at), *last);
    if (const Situation& before = game.tree.before(game.at); last && scene.preferences.brief)
        status.situation +=
            " " + tr("{} picks up the card {}.", words::color(before.to_move),
                     words::card_in_words(state.deal()[before.table], before.to_move));
    if (const auto theirs = opponents_steps(selection("", state), state); !theirs.empty())
        status.notice = status.findings =
            tr("{} could go: {}", words::color(opponent(state.to_move)),
               words::steps(state.deal(), theirs));
    if (warns_of_threats(scene.scoreboard))
        status.announcement = text::join({status.announcement, threat_in_words(state)}, " ");
    else if (has_lost_warnings(scene.scoreboard) && game.ply() < 2)
        status.announcement =
            tr("From this level on, threats are not shown. Type set threats yes to see them.");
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

std::string View::ending(const TableGame& game) {
    const auto [winner, reason] = *game.outcome();
    if (!winner) return tr("Game over: {}", tr("Draw, by agreement."));
    const auto how = reason == game::Outcome::Reason::Rules
                         ? words::victory(game.state())
                         : two_player::words::verdict(words::color(color_of(*winner)), reason);
    const auto name = text::printable(game.seats[*winner].name);
    return text::join({tr("Game over: {}", how), name.empty() ? "" : tr("The winner is {}.", name)},
                      " ");
}

two_player::Description View::describe(const TableGame& game) {
    const Situation& state = game.state();
    const auto steps = state.steps_fitting({});
    const auto moves = game.tree.text_to(game.at);
    return {
        .score = tr("Pieces: Red {}, Blue {}.", std::popcount(state.pieces_of(Color::Red)),
                    std::popcount(state.pieces_of(Color::Blue))),
        .legal_moves = steps.empty() ? announcement(game)
                                     : tr("Legal moves: {}", words::steps(state.deal(), steps)),
        .squares = squares_in_words(state),
        .position = text::join({to_string(state.deal()), moves}, " "),
        .transcript = moves,
        .farewell = replay_command(game),
        .help = {
            tr("Win by capturing the other master, or by moving your master onto the other "
               "temple. On your turn, move one piece as one of your two cards shows. Pieces "
               "jump, and capture by landing on the other colour. The card you used goes to the "
               "table, and you take the one that lay there. With no move, you still exchange a "
               "card. Each card is drawn the way the piece will move on this screen.\n\n"
               "Type a move (tiger a1a3) and press Enter; the card may be shortened, or left "
               "out if only one fits."),
            tr("Or pick a piece and then its square, by mouse or by arrows and Enter. Tab picks "
               "a card. Pick one of the other side's to see where it could go.")}};
}

}  // namespace onitama::view

// Instantiated in this optimised library, because listing saved games replays thousands of them.
template store::Kind store::kind_of<onitama::Onitama>(store::OpeningName<onitama::Onitama>);
template store::Snapshot store::snapshot_of(const game::Game<onitama::Onitama>&);
