#include "onitama/rules/rules.hpp"

namespace onitama {
namespace {

/// Counts the mover's steps without making them. Both cards' targets fit in one word.
std::uint64_t count_steps(const DealRules& rules, const State& state) {
    const auto [first, second] = state.hand_of(state.to_move);
    int total = 0;
    for (Squares own = state.pieces_of(state.to_move); own != 0; own &= own - 1) {
        const int from = std::countr_zero(own);
        total += std::popcount(std::uint64_t{rules.targets(state, first, from)} << 32 |
                               rules.targets(state, second, from));
    }
    return total != 0 ? total : 2;
}

/// Counts the last two plies. A step that neither captures nor wins leaves the opponent's steps
/// unchanged, so only the other steps are played out.
std::uint64_t count_two_plies(const DealRules& rules, const State& state) {
    const Color other = opponent(state.to_move);
    std::uint64_t total = 0;
    std::uint64_t quiet = 0;
    for (const CardId card : state.hand_of(state.to_move)) {
        for (Squares own = state.pieces_of(state.to_move); own != 0; own &= own - 1) {
            const Squares from = own & -own;
            const Squares targets = rules.targets(state, card, std::countr_zero(own));
            const Squares telling = targets & (state.pieces_of(other) |
                                               (from & state.masters ? bit(temple(other)) : 0));
            quiet += std::popcount(targets ^ telling);
            for (Squares to = telling; to != 0; to &= to - 1)
                total += perft(rules, after(state, card, from, to & -to), 1);
        }
    }
    State waiting = state;
    waiting.to_move = other;
    return total + (total + quiet == 0 ? 2 : quiet) * count_steps(rules, waiting);
}

}  // namespace

std::uint64_t perft(const DealRules& rules, const State& state, int depth) {
    if (depth <= 0 || winner(state) != Color::None) return 1;
    if (depth == 1) return count_steps(rules, state);
    if (depth == 2) return count_two_plies(rules, state);
    const auto hand = state.hand_of(state.to_move);
    std::uint64_t total = 0;
    for (const CardId card : hand) {
        for (Squares own = state.pieces_of(state.to_move); own != 0; own &= own - 1) {
            for (Squares to = rules.targets(state, card, std::countr_zero(own)); to != 0;
                 to &= to - 1) {
                total += perft(rules, after(state, card, own & -own, to & -to), depth - 1);
            }
        }
    }
    if (total != 0) return total;
    for (const CardId card : hand) total += perft(rules, after(state, Step{card}), depth - 1);
    return total;
}

}  // namespace onitama
