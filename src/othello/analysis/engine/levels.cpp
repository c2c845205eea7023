#include "othello/analysis/engine/levels.hpp"

#include "othello/rules.hpp"

namespace othello::engine {
namespace {

using analysis::Limits;
constexpr int disc = game::Value::per_unit;

struct Level {
    int depth;
    int solve_within;
    int noise;
    int greed = 0;
};

/// The low levels err as beginners do: they look one move ahead, and like to flip many discs.
constexpr std::array<Level, 10> levels{{
    {1, 0, 45 * disc, 24 * disc},
    {1, 0, 15 * disc, 10 * disc},
    {1, 0, 10 * disc, 6 * disc},
    {1, 0, 9 * disc, 7 * disc / 2},
    {2, 6, 11 * disc, 11 * disc / 4},
    {2, 10, 9 * disc, 3 * disc / 2},
    {4, 12, 9 * disc, disc},
    {6, 14, 7 * disc},
    {8, 17, 7 * disc / 2},
    {16, 22, disc / 4},
}};

/// Adds a time limit. The last 18 moves get no share of the clock, since they are solved quickly.
Limits on_clock(const Limits& limits, const Position& position, const analysis::TimeLeft& clock) {
    const int empties = position.board.empties().size();
    return within_budget(limits, clock, std::max(0, empties - 18) / 2 + 2, (empties + 1) / 2 + 2);
}

bool is_balanced(Engine& engine, const Position& position, int depth) {
    return !legal_moves(position).empty() &&
           std::abs(engine.search({position, {.depth = depth}}).lines[0].value.score) <= 2 * disc;
}

}  // namespace

Limits level_limits(const Position& position, int level, std::optional<analysis::TimeLeft> clock) {
    const auto [depth, solve_within, noise, greed] = levels.at(level - 1);
    // Even the top levels must not play the same opening every time.
    const int most = position.board.empties().size() > 54 ? std::max(noise, 2 * disc) : noise;
    Limits limits{.depth = depth,
                  .solve_within = solve_within,
                  .noise = most,
                  .greed = greed,
                  .repeatable = true};
    if (legal_moves(position).size() == 1) limits = {.depth = 1, .repeatable = true};
    return clock ? on_clock(limits, position, *clock) : limits;
}

Limits full_strength(const Position& position, const analysis::TimeLeft& clock, int depth) {
    const bool forced = legal_moves(position).size() == 1;
    const int noise = position.board.empties().size() > 54 ? disc : 0;
    return on_clock(
        {.depth = forced ? 1 : depth, .solve_within = forced ? 0 : depth + 8, .noise = noise},
        position, clock);
}

Square random_move(SquareSet moves, std::mt19937_64& random) {
    return *std::ranges::next(moves.begin(), static_cast<std::ptrdiff_t>(random() % moves.size()));
}

std::vector<Square> balanced_opening(std::mt19937_64& random) {
    Engine engine(1, 14);
    for (;;) {
        Position position;
        std::vector<Square> moves;
        while (moves.size() < 8 && !legal_moves(position).empty()) {
            moves.push_back(random_move(legal_moves(position), random));
            position = play(position, moves.back());
        }
        if (is_balanced(engine, position, 4) && is_balanced(engine, position, 10)) return moves;
    }
}

}  // namespace othello::engine
