#include "onitama/analysis/engine/prover.hpp"

namespace onitama::engine {

bool Prover::wins(const State& state, int plies) {
    ++control_.nodes;
    if (plies < 1) return false;
    if (tactics_.wins_at_once(state)) return true;
    if (plies < 3) return false;
    const Key key(state);
    Proof proof = plies >= 5 ? table_.find(key) : Proof{};
    if (proof.within <= plies || proof.not_within >= plies) return proof.within <= plies;
    control_.check();
    Moves moves;
    tactics_.safe_moves(state, moves);
    bool won = false;
    for (int i = 0; i < moves.count && !won; ++i) won = loses(after(state, moves[i]), plies - 1);
    if (won)
        proof.within = static_cast<std::uint8_t>(plies);
    else
        proof.not_within = static_cast<std::uint8_t>(plies);
    if (plies >= 5) table_.store(key, proof);
    return won;
}

/// Whether the mover loses by force. It tries captures first, then steps to unattacked squares.
bool Prover::loses(const State& state, int plies) {
    ++control_.nodes;
    if (plies < 2 || tactics_.wins_at_once(state)) return false;
    const Color other = opponent(state.to_move);
    // With no threat, any quiet step of a student avoids a loss in two plies.
    if (plies < 4 && !tactics_.is_threatened(state)) {
        const Squares students = state.pieces_of(state.to_move) & ~state.masters;
        const Squares empty = ~(state.pieces[0] | state.pieces[1]);
        if ((tactics_.attacks(state.to_move, state.hand_of(state.to_move), students) & empty) != 0)
            return false;
    }
    Moves moves;
    tactics_.safe_moves(state, moves);
    const Squares captures = state.pieces_of(other);
    const Squares attacked = tactics_.attacks(other, state.hand_of(other), captures) & ~captures;
    for (const Squares wanted : {captures, ~(captures | attacked), attacked}) {
        for (int i = 0; i < moves.count; ++i) {
            if ((wanted >> moves[i].to & 1) != 0 && !wins(after(state, moves[i]), plies - 1))
                return false;
        }
    }
    return true;
}

}  // namespace onitama::engine
