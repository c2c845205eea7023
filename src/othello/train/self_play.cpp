#include "othello/train/self_play.hpp"

#include <ranges>
#include <thread>

#include "othello/engine/player.hpp"
#include "othello/rules.hpp"

namespace othello::train {
namespace {

constexpr engine::Effort effort{4, 13};

/// How much of a position's label comes from the rest of the game rather than from its own search.
constexpr float hindsight = 0.75F;

struct Step {
    Position position;
    engine::Verdict verdict;
    bool
        followed;  ///< Whether the engine's move was played, so that what came next says something.
};

/// Random moves show it the lopsided positions that searches and beginners run into.
std::vector<Step> play_game(engine::Weights weights, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    engine::Engine engine(1, 13, weights);
    const auto opening = 2 + random() % 12;
    const auto slips_in_100 = random() % 4 == 0 ? 25U : 4U;
    std::vector<Step> steps;
    for (Position position; !is_over(position);) {
        position = skip_forced_pass(position);
        const auto verdict = engine.think(position, effort);
        const bool slip = steps.size() < opening || random() % 100 < slips_in_100;
        const Square move = slip ? engine::random_move(position, random) : *verdict.move;
        steps.push_back({position, verdict, move == verdict.move});
        position = play(position, move);
    }
    return steps;
}

/// TD(lambda): each label blends the position's own search with the label of the next position.
std::vector<Sample> label(const std::vector<Step>& steps) {
    std::vector<Sample> samples;
    std::optional<float> black_lead;
    for (const auto& [position, verdict, followed] : std::views::reverse(steps)) {
        const float sign = position.to_move == Color::Black ? 1 : -1;
        auto margin = static_cast<float>(verdict.score);
        if (black_lead && followed && !verdict.exact)
            margin += hindsight * (sign * *black_lead - margin);
        black_lead = sign * margin;
        samples.push_back({Sides::of(position), margin});
    }
    return samples;
}

}  // namespace

std::vector<Sample> self_play(engine::Weights weights, int games, std::uint64_t seed) {
    std::vector<std::vector<Sample>> by_game(games);
    std::atomic<int> next = 0;
    std::vector<std::jthread> players(engine::all_cores());
    for (auto& player : players) {
        player = std::jthread([&] {
            for (int game = next++; game < games; game = next++)
                by_game[game] = label(play_game(weights, seed + game));
        });
    }
    players.clear();
    std::vector<Sample> samples;
    for (const auto& game : by_game) samples.insert(samples.end(), game.begin(), game.end());
    return samples;
}

}  // namespace othello::train
