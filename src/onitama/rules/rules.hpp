#pragma once

#include <bit>

#include "onitama/card.hpp"
#include "onitama/rules/state.hpp"

namespace onitama {

/// Why a move is refused, in the order of the checks.
enum class MoveError {
    GameOver,
    OpponentsPiece,
    NoPiece,
    CardNotInHand,
    NotOnCard,
    OffBoard,
    OwnPiece,
    MoveAvailable
};

/// An offset as it lies on the board: Blue sits at the top, so Blue's are turned half a circle.
/// Turning twice gives the printed offset back.
constexpr Position facing(Color holder, Position offset) {
    return holder == Color::Red ? offset : Position{-offset.row, -offset.column};
}

/// Where an offset, as printed on a card, takes a piece.
constexpr Position destination(Color holder, Position from, Position offset) {
    const Position turned = facing(holder, offset);
    return {from.row + turned.row, from.column + turned.column};
}

/// The offset, as printed on a card, that takes a piece from one square to another.
constexpr Position printed_offset(Color holder, Position from, Position to) {
    return facing(holder, {to.row - from.row, to.column - from.column});
}

/// Who has taken the other master or brought their own to the other temple. None, if nobody has.
inline Color winner(const State& state) {
    // Only the side that has just moved can have won.
    const Color last = opponent(state.to_move);
    const bool captured = (state.masters & state.pieces_of(state.to_move)) == 0;
    const bool arrived = (state.masters & state.pieces_of(last) & bit(temple(state.to_move))) != 0;
    return captured || arrived ? last : Color::None;
}

/// The state after a legal step. `from` and `to` are one square each, or both empty for a pass.
inline State after(State state, CardId card, Squares from, Squares to) {
    const int mover = seat_of(state.to_move);
    state.pieces[mover] ^= from | to;
    state.pieces[1 - mover] &= ~to;
    state.masters = (state.masters & from) != 0 ? (state.masters ^ from) | to : state.masters & ~to;
    std::swap(state.hands[mover][state.hands[mover][0] == card ? 0 : 1], state.table);
    state.to_move = opponent(state.to_move);
    return state;
}

inline State after(const State& state, Step step) {
    return step.is_pass() ? after(state, step.card, 0, 0)
                          : after(state, step.card, bit(step.from), bit(step.to));
}

/// The rules that depend on the five cards dealt. GameImpl, the terminal game and perft share them.
class DealRules {
public:
    /// Throws as `check_deck` does.
    explicit DealRules(const Deal& deal);

    const Deal& deal() const { return deal_; }
    State start() const;

    /// Where `card` takes a piece of this colour from the square with this index, on an empty
    /// board.
    Squares reach(Color color, CardId card, int from) const {
        return reach_[seat_of(color)][card][from];
    }

    /// Where the mover's piece on the square with this index can go by `card`.
    Squares targets(const State& state, CardId card, int from) const {
        return reach(state.to_move, card, from) & ~state.pieces_of(state.to_move);
    }

    /// Every step that moves a piece. Empty for a blocked player, and after the end.
    std::vector<Step> legal_steps(const State& state) const;
    bool must_pass(const State& state) const;

    /// The legal steps, or for a blocked player a pass with each card.
    std::vector<Step> choices(const State& state) const;

    /// The steps with which the other side would win at once, if it were their turn.
    std::vector<Step> threats(State state) const;

    /// `offset` is as printed on the card.
    std::optional<MoveError> why_illegal(const State& state, CardId card, Position offset,
                                         Position from) const;
    std::optional<MoveError> why_illegal_pass(const State& state, CardId card) const;

private:
    Deal deal_;
    /// The squares reached on an empty board, by colour, card and square.
    std::array<std::array<std::array<Squares, square_count>, 5>, 2> reach_{};
};

/// Counts the leaves of the move tree. A finished game is one leaf, and a blocked player has a
/// pass with each card.
std::uint64_t perft(const DealRules& rules, const State& state, int depth);

}  // namespace onitama
