#include "othello/engine/player.hpp"

#include "othello/rules.hpp"

namespace othello::engine {
namespace {

constexpr std::array<Level, max_level> levels{{
    {{1, 0}, 4000},
    {{1, 0}, 400},
    {{1, 0}, 180},
    {{2, 4}, 100},
    {{2, 8}, 50},
    {{3, 10}, 38},
    {{5, 12}, 26},
    {{7, 15}, 15},
    {{9, 17}, 9},
    {{14, 20}, 2},
}};

bool is_balanced(Engine& engine, const Position& position, int depth) {
    return !legal_moves(position).empty() &&
           std::abs(engine.think(position, {depth}).score) <= 2 * per_disc;
}

}  // namespace

Level level_at(const Position& position, int level) {
    if (legal_moves(position).size() == 1) return {{1, 0}, 0};
    const auto [effort, whim] = levels.at(level - 1);
    // Even the top levels must not play the same opening every time.
    return {effort, position.board.empties().size() > 54 ? std::max(whim, 2 * per_disc) : whim};
}

Bias random_bias(int most, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    Bias bias;
    for (int& extra : bias) extra = static_cast<int>(random() % (most + 1));
    return bias;
}

Square choose_move(Engine& engine, const Position& position, int level, std::uint64_t seed,
                   const ShouldStop& should_stop) {
    const auto [effort, whim] = level_at(position, level);
    return *engine.think(position, effort, should_stop, random_bias(whim, seed)).move;
}

std::chrono::milliseconds time_for_move(const Position& position, std::chrono::milliseconds left) {
    return left / (position.board.empties().size() / 2 + 4);
}

ShouldStop stop_after(std::chrono::milliseconds time, const ShouldStop& should_stop) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    return [=] { return should_stop() || std::chrono::steady_clock::now() >= deadline; };
}

Square random_move(const Position& position, std::mt19937_64& random) {
    const SquareSet moves = legal_moves(position);
    return *std::ranges::next(moves.begin(), static_cast<std::ptrdiff_t>(random() % moves.size()));
}

std::vector<Square> balanced_opening(std::mt19937_64& random) {
    Engine engine(1, 16);
    for (;;) {
        Position position;
        std::vector<Square> moves;
        while (moves.size() < 8 && !legal_moves(position).empty()) {
            moves.push_back(random_move(position, random));
            position = play(position, moves.back());
        }
        if (is_balanced(engine, position, 4) && is_balanced(engine, position, 10)) return moves;
    }
}

}  // namespace othello::engine
