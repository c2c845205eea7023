#include <benchmark/benchmark.h>

#include "bench/peers.hpp"
#include "bench/player.hpp"
#include "harness/onitama_games.hpp"
#include "onitama/analysis/engine/engine.hpp"
#include "onitama/analysis/engine/levels.hpp"
#include "onitama/records/recording.hpp"
#include "onitama/rules/rules.hpp"
#include "onitama/view/view.hpp"

namespace {

using onitama::Onitama;
using onitama::Step;
using onitama::view::TableGame;

TableGame dealt_at(game::Random& random) {
    const auto dealer = onitama::Dealer::open("base");
    return {{{}, {dealer, dealer.draw(random())}}};
}

double seconds_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void onitama_perft_7(benchmark::State& state) {
    const auto start = harness::onitama_start("horse,elephant,ox,boar,crab");
    double leaves = 0;
    for ([[maybe_unused]] auto _ : state)
        leaves += static_cast<double>(perft(*start.rules, start, 7));
    state.counters["leaves"] = {leaves, benchmark::Counter::kIsRate};
}

/// The first line of a fresh `onitama analyze`.
std::vector<std::string> analyzed(const std::string& cards, const std::string& moves,
                                  const char* seconds) {
    const auto out = harness::run({harness::onitama_binary, "analyze", "--time", seconds, "--cards",
                                   cards, "--moves", moves})
                         .out;
    const auto words = text::split(out);
    return {std::string(words.at(0)), std::string(words.at(1))};
}

void onitama_forced_wins(benchmark::State& state) {
    for ([[maybe_unused]] auto _ : state) {
        for (const auto& row : harness::read_table(harness::shared_file("onitama/forced.tsv"))) {
            const auto best = analyzed(row[0], row[1], "0.95");
            state.counters["right"] +=
                best[1] == "W" + row[2] && row[3].find(best[0]) != std::string::npos ? 1 : 0;
            state.counters["rows"] += 1;
        }
    }
}

/// Each iteration is one deal of the base game, played from both sides and drawn at 200 plies.
template <class Ours, class Theirs>
void play_deals(benchmark::State& state, std::uint64_t seed, Ours ours, Theirs theirs) {
    game::Random random(seed);
    bench::Share share;
    for ([[maybe_unused]] auto _ : state) {
        const auto start = dealt_at(random);
        double pair = 0;
        for (const game::Side our_side : game::both_sides) {
            TableGame game = start;
            while (!game.outcome() && game.ply() < 200)
                game = game.after(std::array{game.mover() == our_side ? ours(game) : theirs(game)});
            pair += !game.outcome() ? 0.25 : game.outcome()->winner == our_side ? 0.5 : 0;
            state.counters["draws"] += game.outcome() ? 0 : 1;
        }
        share.add(pair);
    }
    share.report(state);
}

Step engines_move(onitama::engine::Engine& engine, const TableGame& game,
                  const analysis::Limits& limits) {
    return engine.search({game.state(), limits, {}, game.earlier_states()}).lines[0].moves[0];
}

/// The peer is told the 25 squares from a5, the mover and the five cards. It searches no pass, and
/// may give no move when it is lost, so then it gets the first.
Step peers_move(const bench::Player& peer, const TableGame& game) {
    const auto& state = game.state();
    std::string line;
    for (int index = 0; index < onitama::square_count; ++index) {
        const auto piece = state.spot(onitama::position_of(index)).piece;
        line += piece ? (piece->is_master ? "RB" : "rb")[static_cast<int>(piece->color)] : '.';
    }
    line += game.mover() == game::Side::First ? " red" : " blue";
    for (const auto card :
         {state.hands[0][0], state.hands[0][1], state.hands[1][0], state.hands[1][1], state.table})
        line += " " + onitama::card_key(state.deal()[card].name);
    const auto answer = state.rules->must_pass(state) ? "none" : peer.ask(line, "=");
    return answer == "none" ? Onitama::moves(state)[0] : Onitama::parse(state, answer).at(0);
}

/// The arguments are whether each of our moves is a fresh program, and a seed.
void onitama_against_peer(benchmark::State& state) try {
    const bench::Player peer(bench::peer("ONITAMA_PEER", ""));
    onitama::engine::Engine engine;
    const auto ours = [&](const TableGame& game) {
        if (state.range(0) == 0)
            return engines_move(engine, game, {.time = std::chrono::milliseconds(50)});
        return Onitama::parse(game.state(), analyzed(to_string(*game.setup.deal),
                                                     game.tree.text_to(game.at), "0.05")[0])
            .at(0);
    };
    play_deals(state, state.range(1), ours,
               [&](const TableGame& game) { return peers_move(peer, game); });
} catch (const std::runtime_error& error) {
    state.SkipWithError(error.what());
}

void onitama_level_below(benchmark::State& state) {
    onitama::engine::Engine engine(18);
    game::Random random(2);
    const auto level = [&](std::int64_t number) {
        return [&, limits = onitama::engine::level_limits(static_cast<int>(number), {})](
                   const TableGame& game) mutable {
            limits.seed = random();
            return engines_move(engine, game, limits);
        };
    };
    play_deals(state, 1, level(state.range()), level(state.range() - 1));
}

/// Of games at level 6 that lasted 60 plies, cut there.
void onitama_review(benchmark::State& state) {
    onitama::engine::Engine engine(16);
    game::Random random(3);
    for ([[maybe_unused]] auto _ : state) {
        auto game = dealt_at(random);
        for (auto limits = onitama::engine::level_limits(6, {}); game.ply() < 60;
             limits.seed = random()) {
            if (game.outcome()) game = dealt_at(random);
            game = game.after(std::array{engines_move(engine, game, limits)});
        }
        const auto start = std::chrono::steady_clock::now();
        harness::run({harness::onitama_binary, "review", "-"},
                     onitama::records::Formats::write_line(game, game.end, ".txt"));
        state.SetIterationTime(seconds_since(start));
        state.counters["slowest"] =
            std::max<double>(state.counters["slowest"], seconds_since(start));
    }
}

BENCHMARK(onitama_perft_7)->Unit(benchmark::kMillisecond);
BENCHMARK(onitama_forced_wins)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(onitama_against_peer)
    ->ArgsProduct({{0, 1}, benchmark::CreateDenseRange(1, 10, 1)})
    ->Iterations(20)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(onitama_level_below)->DenseRange(2, 10)->Iterations(200)->Unit(benchmark::kSecond);
BENCHMARK(onitama_review)->Iterations(20)->UseManualTime()->Unit(benchmark::kSecond);

}  // namespace
