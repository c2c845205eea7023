#include <atomic>
#include <future>
#include <random>
#include <ranges>
#include <thread>

#include "onitama/analysis/engine/root.hpp"
#include "onitama/analysis/train/train.hpp"
#include "onitama/decks.hpp"

namespace onitama::train {
namespace {

/// How much of a position's label comes from the rest of the game rather than from its own search.
constexpr float hindsight = 0.7F;

/// A discount on a win that is further off, so that the winner makes progress.
constexpr float patience = 0.997F;

struct Turn {
    State state;
    float prospect;
    bool guided;  ///< Whether the best move was played.
    bool calm;
};

float prospect_of(game::Value value) {
    return value.exact ? (value.score > 0 ? 1.0F : -1.0F)
                       : prospect(static_cast<float>(value.score) / engine::per_lead);
}

/// Plays one game. Some moves are random, so that the network also learns lopsided positions.
std::vector<Turn> play_game(engine::Memory& memory, const DealRules& rules, std::uint64_t nodes,
                            std::mt19937_64& random) {
    const engine::Tactics tactics(rules);
    const auto opening = 2 + random() % 5;
    const auto slips_in_100 = std::array{1U, 1U, 4U, 12U}[random() % 4];
    engine::Query query{{rules.start(), std::make_shared<DealRules>(rules)}, {.nodes = nodes}};
    Situation& state = query.state;
    std::vector<Turn> turns;
    while (winner(state) == Color::None && turns.size() < 120) {
        query.limits.repeatable = turns.empty();
        memory.prepare(rules, query.limits);
        // An Engine would round the network's scores to its own unit.
        const auto best = engine::Root(memory, query, {}).run({}).lines[0];
        const auto choices = rules.choices(state);
        const bool slip = turns.size() < opening || random() % 100 < slips_in_100;
        const Step step = slip ? choices[random() % choices.size()] : best.moves[0];
        const bool sharp = tactics.checkers(state, opponent(state.to_move)) != 0 ||
                           (best.value.exact && best.value.plies <= 2);
        const bool captures =
            (bit(best.moves[0].to) & state.pieces_of(opponent(state.to_move))) != 0;
        turns.push_back(
            {state, prospect_of(best.value), step == best.moves[0], !sharp && !captures});
        query.earlier.push_back(state);
        state = Onitama::after(state, step);
    }
    return turns;
}

/// TD(lambda): each label blends the position's own search with the label of the next position.
std::vector<Sample> label(const std::vector<Turn>& turns, const DealRules& rules) {
    const engine::Tactics tactics(rules);
    std::vector<Sample> samples;
    std::optional<float> next;
    for (auto [state, prospect, guided, calm] : std::views::reverse(turns)) {
        if (next && guided) prospect += hindsight * (-*next - prospect);
        next = prospect * patience;
        if (calm) samples.push_back({{tactics, state}, *next});
    }
    return samples;
}

}  // namespace

std::vector<Sample> self_play(const engine::Weights& weights, int games, int nodes,
                              std::uint64_t seed) {
    std::vector<std::vector<Sample>> by_game(games);
    std::atomic<int> next = 0;
    const auto work = [&] {
        engine::Memory memory(15, weights);
        const std::array decks{base_deck(), full_deck()};
        for (int game = next++; game < games; game = next++) {
            std::mt19937_64 random(seed + game);
            const DealRules rules(Card::draw(decks[game % 2], random()));
            by_game[game] = label(play_game(memory, rules, nodes, random), rules);
        }
    };
    std::vector<std::future<void>> players(std::max(1U, std::thread::hardware_concurrency()));
    for (auto& player : players) player = std::async(std::launch::async, work);
    for (auto& player : players) player.get();
    std::vector<Sample> samples;
    for (const auto& game : by_game) samples.insert(samples.end(), game.begin(), game.end());
    return samples;
}

}  // namespace onitama::train
