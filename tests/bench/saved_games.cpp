#include <benchmark/benchmark.h>

#include "othello/ui/saving.hpp"
#include "support/oracle.hpp"
#include "support/pty.hpp"

namespace {

/// Timed games of random moves, of which every other one is unfinished.
void fill(const support::Folder& state, std::int64_t count) {
    play::Random random(1);
    for (int i = 0; i < count; ++i) {
        play::Contest contest{std::make_unique<othello::ui::Game>(),
                              {"Ana", std::to_string(i % 50)}};
        contest.clock =
            play::Clock::set({{std::chrono::minutes(5)}, {std::chrono::minutes(5)}}, *contest.game);
        othello::Position position;
        contest.play(othello::transcript({}, support::play_randomly(position, random, i % 2)));
        state.write(
            (contest.outcome() ? "othello/finished/" : "othello/") + std::to_string(i) + ".json",
            to_json(contest, othello::ui::game_kind(), play::Timestamp(std::chrono::hours(i))));
    }
}

void list_saved_games(benchmark::State& state) {
    const support::Folder folder;
    fill(folder, state.range());
    for ([[maybe_unused]] auto _ : state) {
        if (support::run({support::othello_binary, "games"}, "", {"XDG_STATE_HOME=" + folder / ""})
                .status != 0)
            state.SkipWithError("games failed");
    }
}

void start_beside_saved_games(benchmark::State& state) {
    const support::Folder folder;
    fill(folder, state.range());
    for ([[maybe_unused]] auto _ : state) {
        support::Pty({support::othello_binary}, {"XDG_STATE_HOME=" + folder / ""}).see("quit");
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
