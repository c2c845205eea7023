#include "onitama/ui/screen.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/ui/card_view.hpp"
#include "onitama/ui/words.hpp"
#include "play/screens/widgets.hpp"

namespace onitama::ui {

using terminal::Key;
using text::tr;

void Screen::draw_game(terminal::Canvas& canvas, const play::Frame& frame) const {
    draw_board(canvas, board_grid(frame), board_view());
    draw_cards(canvas, frame);
    for (const Color color : {Color::Red, Color::Blue}) {
        play::draw_player(canvas, player_place(frame, color), session_.contest(), side_of(color),
                          small_piece({color, true}), "");
    }
}

void Screen::draw_cards(terminal::Canvas& canvas, const play::Frame& frame) const {
    const Game& game = session_.game();
    const auto named = cards_named(game.deal(), selection().card);
    const auto places = card_places(frame, game.state());
    for (const CardPlace& place : places) {
        const bool chosen =
            named == std::vector{place.card} && game.state().mover_holds(place.card);
        draw_card(canvas, place, game.deal()[place.card], chosen);
    }
    const auto table = places.back().area;
    canvas.write({table.x, table.y - 1}, tr("Table"), play::styles::quiet);
    canvas.write({table.x, table.bottom()}, tr("to {}", words::color(places.back().holder)),
                 play::styles::quiet);
}

std::string Screen::instructions() const {
    if (session_.awaits_card()) return tr("Type a card, click it, or use the arrows.");
    return tr("Type a move (a1a2), or pick a piece by mouse or arrows.");
}

TypedMove Screen::selection() const {
    TypedMove move = session_.undecided().value_or(TypedMove{.from = piece_});
    move.card = card_word();
    const auto moves = parse_moves(typed(), session_.game().deal());
    if (moves.size() != 1) return move;
    // Half a square, as in "tiger a", reads as a card's name and fits nothing.
    if (session_.game().steps_fitting(moves[0]).empty() && !moves[0].from) {
        const auto shorter =
            parse_moves(typed().substr(0, typed().size() - 1), session_.game().deal());
        return shorter.size() == 1 ? shorter[0] : move;
    }
    return session_.undecided() ? TypedMove{false, moves[0].card, move.from, move.to} : moves[0];
}

BoardView Screen::board_view() const {
    const Game& game = session_.game();
    BoardView view{game.state()};
    if (const auto last = game.last_step(); last && !last->is_pass())
        view.last_move = bit(last->from) | bit(last->to);
    if (session_.contest().outcome()) return view;
    const TypedMove move = selection();
    if (cursor_) view.cursor = bit(*cursor_);
    if (move.from) view.chosen = bit(*move.from) & game.state().pieces_of(game.state().to_move);
    if (!move.from && move.card.empty()) return view;
    for (const Step step : game.steps_fitting(move)) view.targets |= bit(step.to);
    return view;
}

void Screen::point(const terminal::Event& event, const play::Frame& frame) {
    if (event.key == Key::Escape) return forget_selection();
    if (!session_.awaits_move() && !session_.awaits_card()) return;
    if (event.key == Key::Click) return click(event.where, frame);
    if (event.key == Key::Tab || (event.is_arrow() && session_.awaits_card()))
        return pick_next_card();
    if (event.is_arrow()) return move_cursor(board_grid(frame), event.arrow());
    if (event.key != Key::Enter) return;
    if (session_.awaits_card() && card_) return submit(card_word());
    if (!session_.awaits_card() && cursor_) pick_square(*cursor_);
}

void Screen::forget_selection() {
    cursor_.reset();
    piece_.reset();
    card_.reset();
}

/// The cursor first appears on the chosen piece, or else on the mover's master.
void Screen::move_cursor(const play::Grid& grid, terminal::Point direction) {
    const State& state = session_.game().state();
    if (!cursor_) {
        cursor_ = piece_.value_or(
            position_of(std::countr_zero(state.masters & state.pieces_of(state.to_move))));
        return;
    }
    const auto cell = grid.step({cursor_->column, cursor_->row}, direction);
    cursor_ = Position{cell.y, cell.x};
}

void Screen::click(terminal::Point where, const play::Frame& frame) {
    const State& state = session_.game().state();
    if (const auto cell = board_grid(frame).cell_at(where)) {
        session_.dismiss();
        cursor_.reset();
        return pick_square({cell->y, cell->x});
    }
    for (const CardPlace& place : card_places(frame, state)) {
        if (!place.area.contains(where) || !state.mover_holds(place.card)) continue;
        card_ = card_ == place.card && !session_.awaits_card() ? std::nullopt
                                                               : std::optional(place.card);
        if (session_.awaits_card()) submit(card_word());
        return;
    }
}

void Screen::pick_square(Position square) {
    const State& state = session_.game().state();
    if (state.pieces_of(state.to_move) & bit(square)) {
        piece_ = piece_ == square ? std::nullopt : std::optional(square);
        return;
    }
    // After a card, the square is enough if only one piece can reach it.
    const auto steps = session_.game().steps_fitting({false, card_word(), piece_, square});
    const bool one_piece = !steps.empty() && std::ranges::all_of(steps, [&](Step s) {
        return s.from == steps[0].from;
    });
    if (!piece_ && !(card_ && one_piece))
        return session_.say({tr("Pick one of your pieces first."), play::Message::Kind::Refusal});
    submit(card_word() + ":" + to_string(piece_ ? *piece_ : steps[0].from) + to_string(square));
}

void Screen::pick_next_card() {
    const State& state = session_.game().state();
    const auto [first, second] = state.hand_of(state.to_move);
    if (card_ == second && !session_.awaits_card()) return card_.reset();
    card_ = card_ == first ? second : first;
}

std::string Screen::card_word() const {
    return card_ ? card_key(session_.game().deal()[*card_].name) : "";
}

}  // namespace onitama::ui
