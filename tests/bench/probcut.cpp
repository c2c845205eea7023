#include <benchmark/benchmark.h>

#include <cmath>
#include <map>

#include "othello/analysis/engine/levels.hpp"
#include "othello/analysis/engine/worker.hpp"

namespace probcut {
namespace {

using namespace othello;
using engine::SearchError;

constexpr int deepest = 9;

/// A position's score at each depth from 0, in discs.
struct Sample {
    int empties;
    std::array<double, deepest + 1> scores;
};

/// Searches a quarter of the open positions of some quick games, with nothing pruned by guesswork.
std::vector<Sample> samples_from(int games) {
    const engine::Tuning no_pruning{.probcut_sigmas = 100,
                                    .reduction_margin = engine::infinity / 2};
    engine::Memory memory{engine::built_in_weights(), engine::Table<engine::Estimate>(15),
                          engine::Table<engine::Proof>(10), no_pruning};
    const auto worker = engine::make_worker(memory, memory.small_proofs.emplace_back(10));
    engine::Engine player(1, 12);
    std::mt19937_64 random(1);
    std::vector<Sample> samples;
    for (int game = 0; game < games; ++game) {
        for (Position position; !is_over(position);) {
            const int empties = position.board.empties().size();
            const bool is_open =
                std::abs(worker->evaluate(Sides::of(position))) < 30 * engine::per_disc;
            if (is_open && empties >= 14 && empties <= 54 && random() % 4 == 0) {
                memory.new_search(true);
                auto& scores = samples.emplace_back(Sample{empties}).scores;
                for (int depth = 0; depth <= deepest; ++depth)
                    scores[depth] = 1.0 *
                                    worker->search(Sides::of(position), depth, -engine::infinity,
                                                   engine::infinity) /
                                    engine::per_disc;
            }
            const bool slips = empties > 54 || random() % 8 == 0;
            const Square move = slips ? engine::random_move(legal_moves(position), random)
                                      : player.search({position, {.depth = 3}}).lines[0].moves[0];
            position = Othello::after(position, move);
        }
    }
    return samples;
}

/// How much higher an odd depth scores than the two even depths beside it, on average.
double mean_tempo(const std::vector<Sample>& samples) {
    double total = 0;
    double count = 0;
    for (const auto& [empties, scores] : samples) {
        for (int depth = 1; depth < deepest; depth += 2, ++count)
            total += scores[depth] - (scores[depth - 1] + scores[depth + 1]) / 2;
    }
    return total / count;
}

/// The negative log-likelihood of the differences that ProbCut predicts, if they are normal.
double misfit(const SearchError& model, const std::vector<Sample>& samples, double tempo) {
    const auto by_stage = model.by_stage();
    double total = 0;
    for (const auto& [empties, scores] : samples) {
        for (int deep = 1; deep <= deepest; ++deep) {
            for (int shallow = 0; shallow < deep; ++shallow) {
                const int is_odd = (deep - shallow) % 2;
                if (is_odd == 1 && shallow > 0) continue;
                const double sigma = model.sigma(shallow, deep) * by_stage[empties];
                const double error = (scores[deep] - scores[shallow] - is_odd * tempo) / sigma;
                total += std::log(sigma) + error * error / 2;
            }
        }
    }
    return total;
}

/// Prints the constants for tuning.hpp. It improves one at a time, in steps that shrink.
void fit_probcut(benchmark::State& state) {
    std::vector<Sample> samples;
    for ([[maybe_unused]] auto _ : state) samples = samples_from(static_cast<int>(state.range()));
    const double tempo = mean_tempo(samples);
    const std::map<std::string, float SearchError::*> constants{
        {"base", &SearchError::base},
        {"per_root_ply", &SearchError::per_root_ply},
        {"per_shallow_ply", &SearchError::per_shallow_ply},
        {"per_empty", &SearchError::per_empty}};
    SearchError model;
    for (int round = 0; round < 120; ++round) {
        const float step = 1 + 0.05F * std::pow(0.96F, static_cast<float>(round));
        for (const auto& [name, constant] : constants) {
            for (const float factor : {step, 1 / step}) {
                SearchError other = model;
                other.*constant *= factor;
                if (misfit(other, samples, tempo) < misfit(model, samples, tempo)) model = other;
            }
        }
    }
    for (const auto& [name, constant] : constants) state.counters[name] = model.*constant;
    state.counters["tempo"] = tempo * engine::per_disc;
}

BENCHMARK(fit_probcut)->Arg(100)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace probcut
