#include "othello/analysis/coach.hpp"

#include "othello/analysis/engine/levels.hpp"

namespace othello {
namespace {

constexpr int disc = game::Value::per_unit;

constexpr analysis::Standards standards{
    .rough = {.depth = 5, .solve_within = 12},
    .thorough = {.depth = 10, .solve_within = 20},
    .check = {.depth = 16, .solve_within = 24, .probe_within = 27},
    .glance = {.depth = 7, .solve_within = 14},
    .grain = disc,
    .notable = 2 * disc,
    .doubt = disc,
    .within_reach = 10 * disc,
    .rout = 24 * disc};

/// Endgames come first, the short ones before the long. Just before them an estimate is at its
/// least sure, so those positions are left out.
std::optional<int> precedence(const Position& position) {
    const int empties = position.board.empties().size();
    if (empties < 3 || (empties > standards.thorough.solve_within && empties < 27))
        return std::nullopt;
    return empties <= 12 ? 0 : empties <= standards.thorough.solve_within ? 1 : 2;
}

std::optional<int> puzzle_length(const Position& position, const game::Line<Othello>& best,
                                 const game::Line<Othello>& second) {
    const int gap = best.value.score - second.value.score;
    return gap >= 4 * disc ? std::optional(position.board.empties().size()) : std::nullopt;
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
        precedence,
        puzzle_length,
        true,
        {3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
        [](int empties) { return static_cast<std::size_t>(empties); },
        {.depth = 2, .noise = 6 * disc, .repeatable = true},
        [](const Position& position) { return to_string(position); },
        [](const auto&, const auto& tree, game::NodeId node) {
            return to_string(tree[node].state);
        },
        nudge};
    return rules;
}

std::unique_ptr<analysis::Coach<Othello>> make_coach(Othello, std::optional<int> threads) {
    return std::make_unique<analysis::Coach<Othello>>(analysis::Coach<Othello>{
        std::make_unique<engine::Engine>(threads.value_or(engine::all_cores())), standards,
        coach::wording(), engine::level_limits, coach::explain});
}

}  // namespace othello
