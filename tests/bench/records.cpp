#include "harness/records.hpp"

#include <benchmark/benchmark.h>

#include "bench/watching.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "support/base/strings.hpp"

namespace {

using harness::othello_binary;

/// Random games as games.wtb and games.pgn, repeating after a thousand.
void write_games(const harness::Folder& folder, std::int64_t count) {
    std::mt19937_64 random(1);
    std::vector<std::vector<othello::Square>> games(count);
    for (std::size_t i = 0; i < games.size(); ++i) {
        othello::Position position;
        games[i] = i < 1000 ? harness::play_randomly(position, random) : games[i % 1000];
    }
    // With no stated results, since each wrong one would cost a warning.
    auto bytes = harness::wthor_file(games);
    for (std::size_t score = 16 + 6; score < bytes.size(); score += 68) bytes[score] = '\xff';
    folder.write("games.wtb", bytes);
    harness::run({"sh", "-c", R"("$0" convert "$1.wtb" --to pgn >"$1.pgn")", othello_binary,
                  folder / "games"});
}

void convert(benchmark::State& state, const char* file) {
    const harness::Folder folder;
    write_games(folder, state.range());
    for ([[maybe_unused]] auto _ : state) {
        // Through time(1), since a child forked from here would be charged with our memory.
        const auto finished = harness::run(
            {"sh", "-c", R"(env time -f %M "$0" convert "$1" --to transcript >/dev/null)",
             othello_binary, folder / file});
        if (finished.status != 0) return state.SkipWithError(finished.err.c_str());
        const auto input_kib =
            static_cast<double>(std::filesystem::file_size(folder / file)) / 1024;
        state.counters["MiB_beyond_input"] =
            (std::stod(std::string(text::split(finished.err).back())) - input_kib) / 1024;
    }
}

/// From the start of the program to its first table, and then each step along a line.
void explore(benchmark::State& state) {
    const harness::Folder folder;
    write_games(folder, 127'475);
    for ([[maybe_unused]] auto _ : state) {
        harness::Pty program({othello_binary, "explore", folder / "games.wtb"});
        state.SetIterationTime(bench::seconds_until(program, "", "127475 games;"));
        double slowest = 0;
        for (const std::string move : {"f5", "d6", "c3", "d3", "c4", "f4"})
            slowest =
                std::max(slowest, bench::seconds_until(program, move + '\r', move + ", flipping"));
        state.counters = {{"slowest_step", slowest},
                          {"resident_MiB", bench::status_field(program, "VmHWM:") / 1024}};
    }
}

/// From Enter to the graph, in a game that has never been reviewed.
void review_opens(benchmark::State& state) {
    for ([[maybe_unused]] auto _ : state) {
        harness::Pty program({othello_binary, "--moves", harness::drawn_game});
        program.see("Game over");
        state.SetIterationTime(bench::seconds_until(program, "review\r", "who is ahead"));
    }
}

void sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(13'000)->Arg(130'000)->Iterations(3)->UseRealTime()->Unit(
        benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(convert, wtb, "games.wtb")->Apply(sizes);
BENCHMARK_CAPTURE(convert, pgn, "games.pgn")->Apply(sizes);

BENCHMARK(explore)->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(review_opens)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
