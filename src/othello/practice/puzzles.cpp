#include "othello/extras.hpp"
#include "othello/rules/symmetry.hpp"

namespace othello {
namespace {

/// A position's rank as a puzzle. Endgames come first, the short ones before the long. Positions
/// just before the endgame are left out, because estimates are least reliable there.
std::optional<int> precedence(const Position& position) {
    constexpr int solvable = coach::standards.thorough.solve_within;
    const int empties = position.board.empties().size();
    if (empties < 3 || (empties > solvable && empties < 27)) return std::nullopt;
    return empties <= 12 ? 0 : empties <= solvable ? 1 : 2;
}

std::optional<int> puzzle_length(const Position& position, const game::Line<Othello>& best,
                                 const game::Line<Othello>& second) {
    const int gap = best.value.score - second.value.score;
    return gap >= 4 * coach::disc ? std::optional(position.board.empties().size()) : std::nullopt;
}

bool may_be_decisive(game::Value played, game::Value best) {
    return best.score >= -coach::standards.within_reach && played.score <= 24 * coach::disc;
}

std::string form_of(const Position& position) {
    const Sides form = in_standard_form(Sides::of(position));
    return fmt::format("{:x} {:x} {}", form.own, form.other, to_string(position.to_move));
}

std::string nudge(const Position& position, Square move) {
    using text::tr;
    const std::array quarters{tr("top left"), tr("top right"), tr("bottom left"),
                              tr("bottom right")};
    return text::trn("Look at the {1} of the board, for a move that flips {0} disc.",
                     "Look at the {1} of the board, for a move that flips {0} discs.",
                     flips(position, move).size(),
                     quarters[move.row() / 4 * 2 + move.column() / 4]);
}

}  // namespace

const puzzles::PuzzleRules<Othello>& puzzle_rules_of(Othello) {
    static const puzzles::PuzzleRules<Othello> rules{
        .precedence = precedence,
        .length = puzzle_length,
        .needs_one_best = true,
        .may_be_decisive = may_be_decisive,
        .made_lengths = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
        .plies_for = [](int empties) { return static_cast<std::size_t>(empties); },
        .limits_for = [](int) { return coach::standards.thorough; },
        .casual_play = {.depth = 2, .noise = 6 * coach::disc, .repeatable = true},
        .key = to_string,
        .form = form_of,
        .position_text = [](const auto&, const auto& tree,
                            game::NodeId node) { return to_string(tree[node].state); },
        .nudge = nudge};
    return rules;
}

}  // namespace othello
