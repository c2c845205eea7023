#include <benchmark/benchmark.h>

#include "onitama/rules/perft.hpp"
#include "support/onitama_games.hpp"

namespace {

void onitama_perft_7(benchmark::State& state) {
    const auto start = support::onitama_start("horse,elephant,ox,boar,crab");
    double leaves = 0;
    for ([[maybe_unused]] auto _ : state)
        leaves += static_cast<double>(perft(*start.rules, start, 7));
    state.counters["leaves"] = {leaves, benchmark::Counter::kIsRate};
}
BENCHMARK(onitama_perft_7)->Unit(benchmark::kMillisecond);

}  // namespace
