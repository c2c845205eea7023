#include <benchmark/benchmark.h>

#include <chrono>
#include <cmath>

#include "bench/peers.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "othello/analysis/engine/levels.hpp"
#include "othello/analysis/engine/network.hpp"
#include "othello/notation.hpp"
#include "othello/rules.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"

namespace {

using bench::peer;
using harness::Arguments;
using harness::othello_binary;

double seconds_to_run(const Arguments& arguments, std::string_view input = "") {
    const auto start = std::chrono::steady_clock::now();
    if (harness::run(arguments, input).status != 0)
        throw std::runtime_error(arguments.back() + " failed");
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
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

/// Ten of the FFO problems 40 to 59.
std::string problems_from(std::size_t first) {
    const auto content = harness::read_file(harness::shared_file("records/fforum-40-59.obf"));
    std::string positions;
    const auto lines = text::split(content, "\n");
    for (const auto line : std::span(lines).subspan(first - 40, 10))
        positions.append(line.substr(0, 66)) += '\n';
    return positions;
}

void solve_beside_zebra(benchmark::State& state) {
    const harness::Folder folder;
    const auto threads = std::to_string(state.range());
    const auto file = folder / "problems";
    side_by_side(
        state,
        [&] {
            return seconds_to_run({othello_binary, "solve",
                                   folder.write("problems", problems_from(40)), "--threads",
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

void solve_nodes(benchmark::State& state) {
    othello::engine::Engine engine(static_cast<int>(state.range(1)), 23);
    const auto problems = problems_from(state.range(0));
    const auto answers =
        text::lower(harness::read_file(harness::shared_file("records/fforum-40-59.obf")));
    for ([[maybe_unused]] auto _ : state) {
        for (const auto line : text::split(problems, "\n")) {
            const auto report = engine.search({othello::parse_position(line)});
            const auto& [moves, value] = report.lines[0];
            auto row = std::string_view(answers).substr(answers.find(text::lower(line)));
            row = text::take_line(row);
            const auto margin = fmt::format("{:+}", value.units());
            state.counters["right"] +=
                text::split(row, ":;")[2] == margin &&
                        row.find(to_string(moves[0]) + ":" + margin + ";") != std::string::npos
                    ? 1
                    : 0;
            state.counters["nodes"] += static_cast<double>(report.nodes);
        }
    }
}

/// Against the exact margins of positions from new games at level 7, which training never saw.
void network_error(benchmark::State& state) {
    using namespace othello;
    engine::Engine engine(1, 16);
    const engine::Network network(engine::built_in_weights());
    std::mt19937_64 random(99);
    double squares = 0;
    for ([[maybe_unused]] auto _ : state) {
        Position position;
        while (position.board.empties().size() != state.range() || is_over(position)) {
            if (is_over(position) || position == Position{})
                harness::play_randomly(position = {}, random, 52);
            auto limits = engine::level_limits(position = skip_forced_pass(position), 7, {});
            limits.seed = random();
            position = skip_forced_pass(
                play(position, engine.search({position, limits}).lines[0].moves[0]));
        }
        const float estimate =
            network.evaluate(Sides::of(position), legal_moves(position).bits(),
                             legal_moves({position.board, opponent(position.to_move)}).bits());
        squares += std::pow(
            static_cast<double>(estimate) - engine.search({position}).lines[0].value.units(), 2);
    }
    state.counters["rms_discs"] = std::sqrt(squares / static_cast<double>(state.iterations()));
}

BENCHMARK(solve_beside_zebra)
    ->Arg(1)
    ->Arg(2)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(perft_beside_edax)->Iterations(5)->UseManualTime()->Unit(benchmark::kSecond);
BENCHMARK(solve_nodes)
    ->Args({40, 1})
    ->Args({50, 2})
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(network_error)->Arg(12)->Arg(16)->Iterations(1000)->Unit(benchmark::kSecond);

}  // namespace
