#include "onitama/rules/rules.hpp"

#include <algorithm>

namespace onitama {

DealRules::DealRules(const Deal& deal) : deal_(deal) {
    check_deck({deal.begin(), deal.end()});
    for (const Color color : {Color::Red, Color::Blue}) {
        for (std::size_t card = 0; card < deal.size(); ++card) {
            for (int from = 0; from < square_count; ++from) {
                Squares& reach = reach_[seat_of(color)][card][from];
                for (const Position offset : deal[card].offsets)
                    reach |= bit(destination(color, position_of(from), offset));
            }
        }
    }
}

State DealRules::start() const { return {.to_move = deal_.back().color}; }

std::vector<Step> DealRules::legal_steps(const State& state) const {
    std::vector<Step> steps;
    if (winner(state) != Color::None) return steps;
    for (const CardId card : state.hand_of(state.to_move)) {
        for (Squares own = state.pieces_of(state.to_move); own != 0; own &= own - 1) {
            const int from = std::countr_zero(own);
            for (Squares to = targets(state, card, from); to != 0; to &= to - 1) {
                steps.push_back({card, position_of(from), position_of(std::countr_zero(to))});
            }
        }
    }
    return steps;
}

bool DealRules::must_pass(const State& state) const {
    return winner(state) == Color::None && legal_steps(state).empty();
}

std::vector<Step> DealRules::choices(const State& state) const {
    auto steps = legal_steps(state);
    if (!steps.empty() || winner(state) != Color::None) return steps;
    const auto [first, second] = state.hand_of(state.to_move);
    return {Step{first}, Step{second}};
}

std::vector<Step> DealRules::threats(State state) const {
    if (winner(state) != Color::None) return {};
    state.to_move = opponent(state.to_move);
    auto steps = legal_steps(state);
    std::erase_if(steps, [&](Step step) { return winner(after(state, step)) == Color::None; });
    return steps;
}

std::optional<MoveError> DealRules::why_illegal(const State& state, CardId card, Position offset,
                                                Position from) const {
    if (winner(state) != Color::None) return MoveError::GameOver;
    if (state.pieces_of(opponent(state.to_move)) & bit(from)) return MoveError::OpponentsPiece;
    if (!(state.pieces_of(state.to_move) & bit(from))) return MoveError::NoPiece;
    if (!state.mover_holds(card)) return MoveError::CardNotInHand;
    if (std::ranges::count(deal_[card].offsets, offset) == 0) return MoveError::NotOnCard;
    const Position to = destination(state.to_move, from, offset);
    if (targets(state, card, index_of(from)) & bit(to)) return std::nullopt;
    return to.on_board() ? MoveError::OwnPiece : MoveError::OffBoard;
}

std::optional<MoveError> DealRules::why_illegal_pass(const State& state, CardId card) const {
    if (winner(state) != Color::None) return MoveError::GameOver;
    if (!state.mover_holds(card)) return MoveError::CardNotInHand;
    if (!must_pass(state)) return MoveError::MoveAvailable;
    return std::nullopt;
}

}  // namespace onitama
