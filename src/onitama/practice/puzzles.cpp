#include "onitama/extras.hpp"
#include "onitama/rules/notation.hpp"

namespace onitama {
namespace {

/// The length of a puzzle: a win in 2 to 5 moves, if the second-best move does not win as fast.
std::optional<int> puzzle_length(const Situation&, const game::Line<Onitama>& best,
                                 const game::Line<Onitama>& other) {
    const int moves = best.value.score > 0 ? coach::moves_in(best.value.plies) : 0;
    return moves >= 2 && moves <= 5 && other.value != best.value ? std::optional(moves)
                                                                 : std::nullopt;
}

analysis::Limits limits_for(int moves) {
    const int plies = std::max(2 * moves - 1, 7);
    return {.depth = plies, .solve_within = plies};
}

std::string key_of(const Situation& state) {
    return fmt::format("{} {:x} {:x} {:x} {} {} {}", to_string(state.deal()), state.pieces[0],
                       state.pieces[1], state.masters,
                       1 << state.hands[0][0] | 1 << state.hands[0][1], state.table,
                       static_cast<int>(state.to_move));
}

std::string position_text(const Onitama::Setup& setup, const game::GameTree<Onitama>& tree,
                          game::NodeId node) {
    return to_string(*setup.deal) + " " + tree.text_to(node);
}

std::string nudge(const Situation&, Step step) {
    return step.is_pass() ? text::tr("Think of the card that you hand over.")
                          : text::tr("Look at the piece on {}.", to_string(step.from));
}

}  // namespace

const puzzles::PuzzleRules<Onitama>& puzzle_rules_of(Onitama) {
    static const puzzles::PuzzleRules<Onitama> rules{
        .precedence = [](const Situation&) { return std::optional(0); },
        .length = puzzle_length,
        .needs_one_best = false,
        .may_be_decisive = [](game::Value,
                              game::Value best) { return best.exact && best.score > 0; },
        .made_lengths = {2, 2, 2, 3, 3, 3, 4, 4, 5, 5},
        .plies_for = [](int moves) { return static_cast<std::size_t>(moves) * 2 + 2; },
        .limits_for = limits_for,
        .casual_play = {.depth = 3, .noise = 150, .repeatable = true},
        .key = key_of,
        .form = key_of,
        .position_text = position_text,
        .nudge = nudge};
    return rules;
}

}  // namespace onitama
