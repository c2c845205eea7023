#include <benchmark/benchmark.h>

#include "bench/peers.hpp"
#include "bench/player.hpp"
#include "harness/oracle.hpp"
#include "othello/analysis/engine/levels.hpp"
#include "othello/records/write.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"

namespace {

using namespace othello;
using bench::Player;
using harness::Arguments;
using records::Record;

/// Passes are left out.
Square gtp_move(const Player& player, const Record& game) {
    player.ask("clear_board", "=");
    Position position;
    for (const Square move : game.moves()) {
        player.ask(fmt::format("play {} {}", to_string(position.to_move), to_string(move)), "=");
        position = skip_forced_pass(play(position, move));
    }
    return parse_square(player.ask("genmove " + to_string(position.to_move), "=")).value();
}

/// The position is sent whole, and a move that is forced is not asked for: NTest needs both.
Square nboard_move(const Player& player, const Record& game, double seconds_left) {
    Record now;
    now.set_start(skip_forced_pass(game.end()));
    if (legal_moves(now.end()).size() == 1) return *legal_moves(now.end()).begin();
    now.time_controls.first = now.time_controls.second =
        fmt::format("{:.3f}", std::max(seconds_left, 0.001));
    const auto answer =
        player.ask("set game " + write_record(now, records::Format::Ggf) + "go", "===");
    return parse_square(answer.substr(0, 2)).value();
}

/// Each iteration is one opening, played from both sides. `choose` gives a move: ours, if told so.
template <class Open, class Choose>
void play_match(benchmark::State& state, const Player& ours, const Player& theirs, Open open,
                Choose choose) {
    const double our_start = ours.seconds();
    const double their_start = theirs.seconds();
    bench::Share share;
    double discs = 0;
    double squares = 0;
    for ([[maybe_unused]] auto _ : state) {
        const std::vector<Square> opening = open();
        double pair = 0;
        double margin = 0;
        for (const Color our_color : {Color::Black, Color::White}) {
            Record game;
            for (const Square move : opening) game.play(move);
            while (!is_over(game.end()) && game.problem.empty())
                game.play(choose(skip_forced_pass(game.end()).to_move == our_color, game,
                                 opening.size()));
            const auto winner = outcome(game.end()).value().winner;
            const auto [black, white] = outcome(game.end()).value().tournament;
            margin += (our_color == Color::Black ? black - white : white - black) / 2.0;
            pair += !winner ? 0.25 : winner == our_color ? 0.5 : 0;
        }
        share.add(pair);
        discs += margin;
        squares += margin * margin;
    }
    share.report(state);
    const double mean = discs / share.pairs;
    state.counters["discs"] = mean;
    state.counters["discs_plus_or_minus"] =
        1.96 * std::sqrt((squares / share.pairs - mean * mean) / (share.pairs - 1));
    state.counters["seconds_a_game"] = (ours.seconds() - our_start) / (2 * share.pairs);
    state.counters["time_ratio"] = (ours.seconds() - our_start) / (theirs.seconds() - their_start);
}

void gtp_match(benchmark::State& state, const Arguments& first, const Arguments& second) try {
    const Player ours(first);
    const Player theirs(second);
    std::mt19937_64 random(1);
    const auto open = [&] {
        Position position;
        return harness::play_randomly(position, random, 52);
    };
    play_match(state, ours, theirs, open, [&](bool our_turn, const Record& game, auto) {
        return gtp_move(our_turn ? ours : theirs, game);
    });
} catch (const std::runtime_error& error) {
    state.SkipWithError(error.what());
}

/// NTest searches to a depth. Our clock for each game is the mean of its games so far, corrected by
/// what either has used more than the other.
template <class Open, class OurMove>
void ntest_match(benchmark::State& state, const Arguments& program, Open open,
                 OurMove our_move) try {
    const Player ours(program);
    const Player theirs(bench::peer("NTEST", "x"));
    theirs.ask(fmt::format("nboard 2\nset depth {}\nping 1", state.range(0)), "pong");
    const double their_start = theirs.seconds();
    std::mt19937_64 random(state.range(1));
    double games = 0;
    double flag_falls_at = 0;
    const auto choose = [&](bool our_turn, const Record& game, std::size_t opening) {
        if (game.moves().size() == opening) {
            const double used = theirs.seconds() - their_start;
            flag_falls_at = ours.seconds() +
                            (games == 0 ? 1
                                        : std::max(used / games / 2,
                                                   used / games + (used - ours.seconds()) / 2));
            ++games;
        }
        return our_turn ? our_move(ours, game, flag_falls_at - ours.seconds())
                        : nboard_move(theirs, game, 36'000);
    };
    play_match(state, ours, theirs, [&] { return open(random); }, choose);
} catch (const std::runtime_error& error) {
    state.SkipWithError(error.what());
}

void against_ntest(benchmark::State& state) {
    ntest_match(state, {harness::othello_binary, "nboard", "--threads", "1"},
                engine::balanced_opening, nboard_move);
}

/// From the list of openings that $XOT names, and through GTP.
void against_ntest_from_xot(benchmark::State& state) {
    const char* path = std::getenv("XOT");
    if (!path) return state.SkipWithError("set XOT to the path of a list of openings");
    const auto list = harness::read_file(path);
    const auto lines = text::split(list);
    const auto open = [&](auto& random) {
        return Othello::parse({}, lines[random() % lines.size()]);
    };
    const auto move = [](const Player& ours, const Record& game, double seconds_left) {
        ours.ask(fmt::format("fischer_settings {:.3f} 0", std::max(seconds_left, 0.001)), "=");
        return gtp_move(ours, game);
    };
    ntest_match(state, {harness::othello_binary, "gtp", "--level", "10", "--threads", "1"}, open,
                move);
}

/// Against another build of this program, at the path in $OTHER_BUILD. Each side has the same
/// clock, of so many milliseconds.
void against_other_build(benchmark::State& state) try {
    const std::array players{Player({harness::othello_binary, "nboard", "--threads", "1"}),
                             Player(bench::peer("OTHER_BUILD", "nboard --threads 1"))};
    std::array<double, 2> flag_falls_at{};
    std::mt19937_64 random(state.range(1));
    const auto choose = [&](bool our_turn, const Record& game, std::size_t opening) {
        for (std::size_t i = 0; i < 2 && game.moves().size() == opening; ++i)
            flag_falls_at[i] = players[i].seconds() + static_cast<double>(state.range(0)) / 1000;
        const std::size_t mover = our_turn ? 0 : 1;
        return nboard_move(players[mover], game, flag_falls_at[mover] - players[mover].seconds());
    };
    play_match(
        state, players[0], players[1], [&] { return engine::balanced_opening(random); }, choose);
} catch (const std::runtime_error& error) {
    state.SkipWithError(error.what());
}

Arguments level(std::int64_t number) {
    return {harness::othello_binary, "gtp", "--seed", "1", "--level", std::to_string(number)};
}

void against_level_below(benchmark::State& state) {
    gtp_match(state, level(state.range()), level(state.range() - 1));
}

BENCHMARK(against_level_below)->DenseRange(2, 10)->Iterations(200)->Unit(benchmark::kSecond);
BENCHMARK(against_other_build)
    ->ArgsProduct({{800}, {1, 2, 3, 4}})
    ->Iterations(250)
    ->Unit(benchmark::kSecond);
// The depth and a seed. Each run is 20 games, so that 400 can be played a part at a time.
BENCHMARK(against_ntest)
    ->ArgsProduct({{12, 16}, benchmark::CreateDenseRange(1, 20, 1)})
    ->Iterations(10)
    ->Unit(benchmark::kSecond);
BENCHMARK(against_ntest_from_xot)
    ->ArgsProduct({{16}, benchmark::CreateDenseRange(1, 20, 1)})
    ->Iterations(10)
    ->Unit(benchmark::kSecond);

}  // namespace
