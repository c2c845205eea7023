#include "onitama/rules/perft.hpp"

#include <benchmark/benchmark.h>

#include "othello/rules/perft.hpp"
#include "support/onitama_games.hpp"

namespace {

template <class Count>
void count_leaves(benchmark::State& state, Count count) {
    double leaves = 0;
    for ([[maybe_unused]] auto _ : state) leaves += static_cast<double>(count());
    state.counters["leaves"] = {leaves, benchmark::Counter::kIsRate};
}

void othello_perft_11(benchmark::State& state) {
    count_leaves(state, [] { return othello::perft({}, 11); });
}

void onitama_perft_7(benchmark::State& state) {
    const auto game = support::onitama_game("horse,elephant,ox,boar,crab");
    count_leaves(state, [&] { return perft(game.rules(), game.state(), 7); });
}

BENCHMARK(othello_perft_11)->Unit(benchmark::kMillisecond);
BENCHMARK(onitama_perft_7)->Unit(benchmark::kMillisecond);

}  // namespace
