#include "onitama/analysis/coach.hpp"

#include "onitama/analysis/engine/engine.hpp"
#include "onitama/analysis/engine/levels.hpp"
#include "onitama/rules/notation.hpp"

namespace onitama {
namespace {

/// A move that allows a win in 5 loses in ten plies.
constexpr analysis::Standards standards{
    .rough = {.depth = 4},
    .thorough = {.depth = 10, .solve_within = 10},
    .check = {.depth = 13, .solve_within = 10, .repeatable = true},
    .glance = {.depth = 6, .solve_within = 7},
    .grain = 10,
    .notable = 50,
    .within_reach = 100};

/// A win in 2 to 5 moves, where the other move does not win as fast.
std::optional<int> puzzle_length(const Situation&, const game::Line<Onitama>& best,
                                 const game::Line<Onitama>& other) {
    const int moves = best.value.score > 0 ? coach::moves_in(best.value.plies) : 0;
    return moves >= 2 && moves <= 5 && other.value != best.value ? std::optional(moves)
                                                                 : std::nullopt;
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
        [](const Situation&) { return std::optional(0); },
        puzzle_length,
        false,
        {2, 2, 2, 3, 3, 3, 4, 4, 5, 5},
        [](int moves) { return static_cast<std::size_t>(moves) * 2 + 2; },
        {.depth = 3, .noise = 150, .repeatable = true},
        key_of,
        position_text,
        nudge};
    return rules;
}

std::unique_ptr<analysis::Coach<Onitama>> make_coach(Onitama, std::optional<int>) {
    const auto limits = [](const Situation&, int level, std::optional<analysis::TimeLeft> clock) {
        return engine::level_limits(level, clock);
    };
    return std::make_unique<analysis::Coach<Onitama>>(
        analysis::Coach<Onitama>{std::make_unique<engine::Engine>(), standards, coach::wording(),
                                 limits, coach::explain, false});
}

}  // namespace onitama
