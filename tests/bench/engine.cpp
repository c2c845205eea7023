#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdlib>

#include "base/strings.hpp"
#include "othello/notation.hpp"
#include "support/oracle.hpp"
#include "support/program.hpp"

namespace {

using support::Arguments;
using support::othello_binary;

double seconds_to_run(const Arguments& arguments, std::string_view input = "") {
    const auto start = std::chrono::steady_clock::now();
    if (support::run(arguments, input).status != 0)
        throw std::runtime_error(arguments.back() + " failed");
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// A peer is run in its own folder, where its data is. The variable `name` gives its path.
Arguments peer(const char* name, const std::string& options) {
    const char* path = std::getenv(name);
    if (!path) throw std::runtime_error(std::string("set ") + name + " to the peer's path");
    return {"sh", "-c", R"sh(cd "$(dirname "$0")" && "$0" )sh" + options, path};
}

template <class Ours, class Theirs>
void side_by_side(benchmark::State& state, Ours ours, Theirs theirs) try {
    double our_seconds = 0;
    double their_seconds = 0;
    for ([[maybe_unused]] auto _ : state) {
        const double seconds = ours();
        state.SetIterationTime(seconds);
        our_seconds += seconds;
        their_seconds += theirs();
    }
    state.counters["time_ratio"] = our_seconds / their_seconds;
} catch (const std::runtime_error& error) {
    state.SkipWithError(error.what());
}

std::string problems_40_to_44() {
    const auto content = support::read_file(support::shared_file("records/fforum-40-59.obf"));
    std::string positions;
    const auto lines = text::split(content, "\n");
    for (const auto line : std::span(lines).first(5)) positions.append(line.substr(0, 66)) += '\n';
    return positions;
}

void solve_beside_zebra(benchmark::State& state) {
    const support::Folder folder;
    const auto threads = std::to_string(state.range());
    const auto file = folder / "problems";
    side_by_side(
        state,
        [&] {
            return seconds_to_run({othello_binary, "solve",
                                   folder.write("problems", problems_40_to_44()), "--threads",
                                   threads});
        },
        [&] {
            return seconds_to_run(
                peer("SCRZEBRA", "-b 0 -n " + threads + " -script " + file + " " + file + ".out"));
        });
}

/// Edax counts every depth up to the one asked for, so its time to depth 10 is taken off.
void perft_beside_edax(benchmark::State& state) {
    const auto edax = [](const char* command) {
        return seconds_to_run(peer("EDAX", "-n 1 -l 1"), command);
    };
    side_by_side(
        state, [] { return seconds_to_run({othello_binary, "perft", "11"}); },
        [&] { return edax("perft 11\n") - edax("perft 10\n"); });
}

void review_random_game(benchmark::State& state) {
    std::mt19937_64 random(1);
    double slowest = 0;
    for ([[maybe_unused]] auto _ : state) {
        othello::Position position;
        const double seconds =
            seconds_to_run({othello_binary, "review", "-"},
                           othello::transcript({}, support::play_randomly(position, random)));
        state.SetIterationTime(seconds);
        slowest = std::max(slowest, seconds);
    }
    state.counters["slowest"] = slowest;
}

BENCHMARK(solve_beside_zebra)
    ->Arg(1)
    ->Arg(2)
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(perft_beside_edax)->Iterations(5)->UseManualTime()->Unit(benchmark::kSecond);
BENCHMARK(review_random_game)->Iterations(20)->UseManualTime()->Unit(benchmark::kSecond);

}  // namespace
