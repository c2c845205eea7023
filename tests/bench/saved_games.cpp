#include <benchmark/benchmark.h>

#include "harness/oracle.hpp"
#include "harness/pty.hpp"
#include "othello/othello.hpp"
#include "play/store/snapshot.hpp"

namespace {

/// Timed games of random moves, of which every other one is unfinished.
void fill(const harness::Folder& state, std::int64_t count) {
    game::Random random(1);
    for (int i = 0; i < count; ++i) {
        game::Plan<othello::Othello> plan{{.seats = {{"Ana"}, {std::to_string(i % 50)}}}};
        plan.clock = {{{std::chrono::minutes(5)}, {std::chrono::minutes(5)}}};
        game::Chance<othello::Othello> chance;
        game::Arbiter arbiter(plan, chance);
        othello::Position position;
        arbiter.play(harness::play_randomly(position, random, i % 2));
        const auto& game = arbiter.game();
        state.write(
            (game.outcome() ? "othello/finished/" : "othello/") + std::to_string(i) + ".json",
            to_json(store::snapshot_of(game), store::kind_of<othello::Othello>()));
    }
}

void list_saved_games(benchmark::State& state) {
    const harness::Folder folder;
    fill(folder, state.range());
    for ([[maybe_unused]] auto _ : state) {
        if (harness::run({harness::othello_binary, "games"}, "", {"XDG_STATE_HOME=" + folder / ""})
                .status != 0)
            state.SkipWithError("games failed");
    }
}

void start_beside_saved_games(benchmark::State& state) {
    const harness::Folder folder;
    fill(folder, state.range());
    for ([[maybe_unused]] auto _ : state) {
        harness::Pty({harness::othello_binary}, {"XDG_STATE_HOME=" + folder / ""}).see("quit");
    }
}

BENCHMARK(list_saved_games)
    ->Arg(10'000)
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(start_beside_saved_games)
    ->Arg(0)
    ->Arg(10'000)
    ->Iterations(100)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
