#include <benchmark/benchmark.h>

#include "bench/watching.hpp"
#include "harness/onitama_games.hpp"
#include "harness/oracle.hpp"
#include "harness/pty.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"

namespace {

using bench::seconds_until;
using bench::status_field;
using harness::Arguments;
using harness::Pty;
using Moves = std::vector<std::string>;

void first_frame(benchmark::State& state, const Arguments& arguments, const char* text) {
    for ([[maybe_unused]] auto _ : state) {
        Pty program(arguments);
        state.SetIterationTime(seconds_until(program, "", text));
    }
}

/// From Enter to the painted move. Each entry is what to type, a slash, and what then shows.
void painted_move(benchmark::State& state, const Arguments& arguments, const Moves& moves) {
    Pty program(arguments);
    program.see("quit");
    double most_bytes = 0;
    auto move = moves.begin();
    for ([[maybe_unused]] auto _ : state) {
        const auto parts = text::split(*move++, "/");
        seconds_until(program, parts[0], "> " + std::string(parts[0]));
        const auto before = program.output().size();
        state.SetIterationTime(seconds_until(program, "\r", parts[1]));
        while (program.read_some(5)) {
        }
        most_bytes = std::max(most_bytes, static_cast<double>(program.output().size() - before));
    }
    const double wake_ups = status_field(program, "voluntary_ctxt_switches:");
    program.read_some(1000);
    state.counters["idle_wake_ups"] = status_field(program, "voluntary_ctxt_switches:") - wake_ups;
    state.counters["most_bytes"] = most_bytes;
    state.counters["resident_MiB"] = status_field(program, "VmHWM:") / 1024;
}

Moves othello_moves() {
    Moves moves;
    for (std::string rest = harness::drawn_game; !rest.empty(); rest.erase(0, 2)) {
        moves.push_back(rest.substr(0, 2) + "/" + rest.substr(0, 2) + ", flipping");
    }
    return moves;
}

Moves onitama_moves() {
    Moves moves;
    for (const auto move : text::split(harness::blocked_moves))
        moves.push_back(fmt::format("{}/{} with", move, move.substr(move.size() - 4)));
    return moves;
}

template <int Runs>
void timed(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Iterations(Runs)->Unit(benchmark::kMillisecond);
}

// The yardstick: the smallest terminfo program there is, started the same way.
BENCHMARK_CAPTURE(first_frame, tput, Arguments{"tput", "longname"}, "xterm")->Apply(timed<50>);
BENCHMARK_CAPTURE(first_frame, othello, Arguments{harness::othello_binary}, "quit")
    ->Apply(timed<50>);
BENCHMARK_CAPTURE(painted_move, othello, Arguments{harness::othello_binary}, othello_moves())
    ->Apply(timed<59>);
BENCHMARK_CAPTURE(first_frame, onitama, Arguments{harness::onitama_binary}, "quit")
    ->Apply(timed<50>);
BENCHMARK_CAPTURE(painted_move, onitama,
                  (Arguments{harness::onitama_binary, "--cards", harness::blocked_deal}),
                  onitama_moves())
    ->Apply(timed<30>);

}  // namespace
