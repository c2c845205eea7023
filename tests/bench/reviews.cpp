#include <benchmark/benchmark.h>

#include <chrono>

#include "harness/program.hpp"
#include "harness/review_check.hpp"
#include "othello/analysis/coach.hpp"
#include "othello/analysis/engine/engine.hpp"
#include "othello/records/files/recording.hpp"
#include "support/base/strings.hpp"

namespace {

using namespace othello;

std::string real_games() { return harness::shared_file("records/WTH_2021.wtb"); }

std::string text_review(std::size_t number) {
    return harness::run(
               {harness::othello_binary, "review", real_games(), "--game", std::to_string(number)})
        .out;
}

void review_real_games(benchmark::State& state) {
    std::vector<double> times;
    for ([[maybe_unused]] auto _ : state) {
        const auto start = std::chrono::steady_clock::now();
        const auto report = text_review(times.size() + 1);
        times.push_back(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        state.SetIterationTime(times.back());
        state.counters["untruths"] += static_cast<double>(harness::untruths(report).size());
        state.counters["decided"] += harness::number_after(report, "Decided by move ") > 0 ? 1 : 0;
    }
    state.counters["slowest_game"] =
        static_cast<double>(std::ranges::max_element(times) - times.begin() + 1);
    state.counters["over_10_seconds"] =
        static_cast<double>(std::ranges::count_if(times, [](double time) { return time > 10; }));
    std::ranges::sort(times);
    state.counters["median"] = times[times.size() / 2];
    state.counters["slowest"] = times.back();
}

/// A move that a review names among the costliest.
struct Blame {
    Position position;
    Square move;
    int discs;
};

std::vector<Blame> blames_in(std::size_t number) {
    const auto game = records::Formats::game_of(Library({real_games()}, {number, number}).games[0]);
    const auto review = text_review(number);
    const auto words = text::split(review);
    std::vector<Blame> blames;
    // As in "27. c7 lost 7,".
    for (std::size_t at = 2; at + 1 < words.size(); ++at) {
        if (words[at] != "lost" || !parse_square(words[at - 1])) continue;
        const auto node = game.line().at(std::stoi(std::string(words[at - 2])));
        blames.push_back(
            {game.tree.before(node), *game.tree[node].move, std::stoi(std::string(words[at + 1]))});
    }
    return blames;
}

/// By an engine that remembers nothing.
engine::Analysis afresh(const Blame& blame, const analysis::Limits& limits) {
    return engine::Engine(1).search({blame.position, limits, blame.move});
}

int discs_lost(const Blame& blame, const analysis::Limits& limits) {
    const auto lines = afresh(blame, limits).lines;
    return lines[0].value.units() - analysis::line_of(lines, blame.move)->value.units();
}

/// Each iteration is a game. Moves within 24 squares of the end are solved.
void review_late_blames(benchmark::State& state) {
    std::size_t number = 0;
    for ([[maybe_unused]] auto _ : state) {
        for (const Blame& blame : blames_in(++number)) {
            if (blame.position.board.empties().size() > 24) continue;
            state.counters["blamed"] += 1;
            state.counters["wrong_loss"] += discs_lost(blame, {}) == blame.discs ? 0 : 1;
        }
    }
}

/// Earlier moves are searched for ten times the nodes of the review's check.
void review_early_blames(benchmark::State& state) {
    const analysis::Limits check = make_coach(Othello())->standards.check;
    std::size_t number = 0;
    for ([[maybe_unused]] auto _ : state) {
        for (const Blame& blame : blames_in(++number)) {
            if (blame.position.board.empties().size() <= 24) continue;
            const int discs = discs_lost(blame, {.nodes = 10 * afresh(blame, check).nodes});
            state.counters["blamed"] += 1;
            state.counters["lost_nothing"] += discs == 0 ? 1 : 0;
            state.counters["off_by_over_2"] += std::abs(discs - blame.discs) > 2 ? 1 : 0;
        }
    }
}

BENCHMARK(review_real_games)->Iterations(320)->UseManualTime()->Unit(benchmark::kSecond);
BENCHMARK(review_late_blames)->Iterations(100)->Unit(benchmark::kSecond);
BENCHMARK(review_early_blames)->Iterations(30)->Unit(benchmark::kSecond);

}  // namespace
