#include <benchmark/benchmark.h>

#include <cmath>
#include <future>
#include <map>
#include <numeric>

#include "othello/analysis/engine/levels.hpp"
#include "support/base/strings.hpp"

namespace ruler {
namespace {

using namespace othello;

struct Setting {
    engine::Tuning tuning;
    int nodes;  ///< For each move.
};

/// Applies changes such as "probcut_sigmas=1.5 solve_gap=12". Throws std::exception for a bad one.
Setting changed(Setting setting, std::string_view changes) {
    engine::Tuning& tuning = setting.tuning;
    const std::map<std::string_view, int*> numbers{
        {"reduction_margin", &tuning.reduction_margin},
        {"double_reduction_from", &tuning.double_reduction_from},
        {"aspiration_width", &tuning.aspiration_width},
        {"solve_gap", &tuning.solve_gap},
        {"nodes", &setting.nodes}};
    const std::map<std::string_view, float*> fractions{
        {"probcut_sigmas", &tuning.probcut_sigmas},
        {"sigmas_per_empty", &tuning.sigmas_per_empty},
        {"static_caution", &tuning.static_caution}};
    for (const auto change : text::split(changes)) {
        const auto parts = text::split(change, "=");
        if (fractions.contains(parts.at(0)))
            *fractions.at(parts[0]) = std::stof(std::string(parts.at(1)));
        else
            *numbers.at(parts[0]) = text::to_number(parts.at(1)).value();
    }
    return setting;
}

/// Black's lead at the end, as tournaments count it.
int black_margin(Position position, const Setting& black, const Setting& white) {
    constexpr int table_bits = 16;
    engine::Engine for_black(1, table_bits, black.tuning);
    engine::Engine for_white(1, table_bits, white.tuning);
    while (!is_over(position)) {
        const bool is_black = position.to_move == Color::Black;
        const analysis::Limits limits{.nodes = (is_black ? black : white).nodes};
        const auto found = (is_black ? for_black : for_white).search({position, limits});
        position = Othello::after(position, found.lines[0].moves[0]);
    }
    const auto score = outcome(position).value().tournament;
    return score.black - score.white;
}

/// The challenger's mean margin over one opening, played from both sides.
double play_pair(const Setting& challenger, const Setting& holder, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    Position start;
    for (const Square move : engine::balanced_opening(random)) start = Othello::after(start, move);
    return (black_margin(start, challenger, holder) - black_margin(start, holder, challenger)) /
           2.0;
}

/// Plays the setting that $TUNING describes against today's, on all cores. The arguments are the
/// nodes for a move, the number of pairs, and a seed.
void ruler(benchmark::State& state) {
    const char* changes = std::getenv("TUNING");
    if (!changes) return state.SkipWithError("set TUNING, as in TUNING=probcut_sigmas=1.5");
    const Setting holder{{}, static_cast<int>(state.range(0))};
    const Setting challenger = changed(holder, changes);
    std::vector<double> margins(state.range(1));
    std::atomic<std::size_t> next = 0;
    const auto play_pairs = [&] {
        for (auto pair = next++; pair < margins.size(); pair = next++)
            margins[pair] = play_pair(challenger, holder, state.range(2) * 1'000'000 + pair);
    };
    for ([[maybe_unused]] auto _ : state) {
        std::vector<std::future<void>> players(base::usable_cores());
        for (auto& player : players) player = std::async(std::launch::async, play_pairs);
    }
    const auto count = static_cast<double>(margins.size());
    const double mean = std::reduce(margins.begin(), margins.end()) / count;
    const double squares = std::inner_product(margins.begin(), margins.end(), margins.begin(), 0.0);
    state.counters["discs"] = mean;
    state.counters["plus_or_minus"] =
        1.96 * std::sqrt((squares / count - mean * mean) / (count - 1));
}

// Tune on seed 1, and confirm on seed 2.
BENCHMARK(ruler)
    ->ArgsProduct({{20'000, 100'000}, {500}, {1, 2}})
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace ruler
