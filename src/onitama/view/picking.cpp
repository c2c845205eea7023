#include "onitama/view/board_view.hpp"
#include "onitama/view/view.hpp"
#include "onitama/view/words.hpp"

namespace onitama::view {

using terminal::Key;

TypedMove View::completed(const TypedMove& typed, const Situation& state) const {
    TypedMove move = typed;
    if (move.card.empty()) move.card = picked_.card;
    if (!move.from)
        std::tie(move.from, move.to) = std::tie(picked_.from, picked_.to);
    else if (!move.to && picked_.from)
        std::tie(move.from, move.to) = std::tie(picked_.from, typed.from);
    return typed.to || state.steps_fitting(move).empty() ? typed : move;
}

std::vector<Step> View::opponents_steps(const TypedMove& move, const Situation& state) {
    const bool names_something = move.from || !move.card.empty();
    if (!names_something || move.to || !state.steps_fitting(move).empty()) return {};
    return state.out_of_turn().steps_fitting(move);
}

TypedMove View::selection(std::string_view typed, const Situation& state) const {
    constexpr std::size_t longest_move = 256;
    const TypedMove& pointed = picked_ == TypedMove{} ? peeked_ : picked_;
    if (typed.size() > longest_move) return pointed;
    // Half a square, as in "tiger a", reads as a card's name and fits nothing.
    for (const auto words : {typed, typed.substr(0, typed.size() - 1)}) {
        const auto moves = parse_moves(words, state.deal());
        if (moves.size() != 1) break;
        if (!picked_.from && !opponents_steps(moves[0], state).empty()) return moves[0];
        if (moves[0].from || !state.steps_fitting(moves[0]).empty())
            return completed(moves[0], state);
    }
    return pointed;
}

std::optional<Step> View::settle(const TypedMove& move, const Situation& state) {
    if (state.steps_fitting(move).size() < 2) return state.resolve(move);
    picked_ = {false, "", move.from, move.to};
    return std::nullopt;
}

two_player::Input<Onitama> View::read(std::string_view line, const Situation& state) {
    const auto moves = parse_moves(line, state.deal());
    if (moves.size() != 1) return {Onitama::parse(state, line)};
    const TypedMove move = completed(moves[0], state);
    if (const auto steps = state.steps_fitting(move); !move.to && !steps.empty()) {
        picked_ = move;
        return {{}, text::tr("It can go: {}", words::steps(state.deal(), steps))};
    }
    if (!opponents_steps(move, state).empty() && !awaits_card(state)) {
        peeked_ = {};
        peek(move);
        return {};
    }
    const auto step = settle(move, state);
    return {step ? std::vector{*step} : std::vector<Step>()};
}

std::optional<Step> View::point(const terminal::Event& event, const shell::Frame& frame,
                                const Scene& scene) {
    const Situation& state = scene.game.state();
    if (event.key == Key::Click) return click(event.where, frame, scene);
    if (event.key == Key::Enter && awaits_card(state) && !picked_.card.empty())
        return settle(picked_, state);
    if (event.key == Key::Enter && !awaits_card(state) && cursor_)
        return pick_square(*cursor_, state);
    if (event.key == Key::Escape) {
        *this = {};
    } else if (event.key == Key::Tab || (event.is_arrow() && awaits_card(state))) {
        const auto hand = state.hand_of(state.to_move);
        const auto first = card_key(state.deal()[hand[0]].name);
        const auto second = card_key(state.deal()[hand[1]].name);
        const bool drops_card = picked_.card == second && !awaits_card(state);
        picked_.card = picked_.card == first ? second : drops_card ? "" : first;
    } else if (event.is_arrow() && cursor_) {
        const auto grid = board_grid(frame, is_turned(scene));
        const auto cell = grid.step({cursor_->column, cursor_->row}, event.arrow());
        cursor_ = Position{cell.y, cell.x};
    } else if (event.is_arrow()) {
        // The cursor first appears on the chosen piece, or else on the mover's master.
        const Squares master = state.masters & state.pieces_of(state.to_move);
        cursor_ = picked_.from.value_or(position_of(std::countr_zero(master)));
    }
    return std::nullopt;
}

std::optional<Step> View::click(terminal::Point where, const shell::Frame& frame,
                                const Scene& scene) {
    const Situation& state = scene.game.state();
    if (const auto cell = board_grid(frame, is_turned(scene)).cell_at(where)) {
        cursor_.reset();
        picked_.to.reset();
        return pick_square({cell->y, cell->x}, state);
    }
    for (const CardPlace& place : card_places(frame, state, is_turned(scene))) {
        if (!place.area.contains(where) || place.card == state.table) continue;
        const auto key = card_key(state.deal()[place.card].name);
        if (!state.mover_holds(place.card)) {
            if (!awaits_card(state)) peek({.card = key});
            break;
        }
        picked_.card = picked_.card == key && !awaits_card(state) ? "" : key;
        if (awaits_card(state)) return settle(picked_, state);
    }
    return std::nullopt;
}

std::optional<Step> View::pick_square(Position square, const Situation& state) {
    if (state.pieces_of(state.to_move) & bit(square)) {
        peeked_ = {};
        picked_.from = picked_.from == square ? std::nullopt : std::optional(square);
        return std::nullopt;
    }
    // After a card, the square is enough if only one piece can reach it.
    const auto steps = state.steps_fitting({false, picked_.card, picked_.from, square});
    if (!picked_.from && (picked_.card.empty() || steps.size() != 1)) {
        if ((state.pieces_of(opponent(state.to_move)) & bit(square)) == 0)
            throw base::Refusal(text::tr("Pick one of your pieces first."));
        peek({.from = square});
        return std::nullopt;
    }
    return settle({false, picked_.card, picked_.from ? picked_.from : steps[0].from, square},
                  state);
}

/// Shows where an opponent's piece or card could go. Picking it again hides that.
void View::peek(const TypedMove& move) {
    picked_ = {};
    peeked_ = move == peeked_ ? TypedMove{} : move;
}

}  // namespace onitama::view
