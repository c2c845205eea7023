#include "onitama/rules/perft.hpp"

namespace onitama {
namespace {

/// The last ply needs only counting, and both cards' targets fit in one word.
std::uint64_t count_steps(const Rules& rules, const State& state) {
    const auto [first, second] = state.hand_of(state.to_move);
    int total = 0;
    for (Squares own = state.pieces_of(state.to_move); own != 0; own &= own - 1) {
        const int from = std::countr_zero(own);
        total += std::popcount(std::uint64_t{rules.targets(state, first, from)} << 32 |
                               rules.targets(state, second, from));
    }
    return total != 0 ? total : 2;
}

}  // namespace

std::uint64_t perft(const Rules& rules, const State& state, int depth) {
    if (depth <= 0 || winner(state) != Color::None) return 1;
    if (depth == 1) return count_steps(rules, state);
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
