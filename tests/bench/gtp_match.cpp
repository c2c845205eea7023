#include <benchmark/benchmark.h>
#include <sys/socket.h>
#include <unistd.h>

#include <chrono>

#include "base/strings.hpp"
#include "othello/notation.hpp"
#include "othello/rules.hpp"
#include "support/oracle.hpp"
#include "support/program.hpp"

namespace {

using namespace othello;
using support::Arguments;

/// A program that speaks GTP, and the time it has spent on its moves.
class Player {
public:
    explicit Player(const Arguments& arguments) {
        std::array<int, 2> ends{};
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
        child_ = fork();
        if (child_ == 0) {
            dup2(ends[1], STDIN_FILENO);
            dup2(ends[1], STDOUT_FILENO);
            support::become(arguments, state_, {});
        }
        close(ends[1]);
        socket_ = ends[0];
    }
    ~Player() {
        send(socket_, "quit\n", 5, MSG_NOSIGNAL);
        support::reap(child_);
        close(socket_);
    }

    std::string ask(const std::string& command) {
        const auto start = std::chrono::steady_clock::now();
        send(socket_, (command + '\n').data(), command.size() + 1, MSG_NOSIGNAL);
        std::string answer;
        for (char byte = 0; !answer.ends_with("\n\n") && read(socket_, &byte, 1) == 1;)
            answer += byte;
        seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (!answer.starts_with('='))
            throw std::runtime_error("no answer to " + command + ": " + answer);
        return std::string(text::trim(answer.substr(1)));
    }

    double seconds = 0;

private:
    support::Folder state_;
    pid_t child_ = -1;
    int socket_ = -1;
};

/// The points of `ours`. Passes are left out.
double play_game(Player& ours, Player& theirs, Color our_color,
                 const std::vector<Square>& opening) {
    for (Player* player : {&ours, &theirs}) player->ask("clear_board");
    Position position;
    for (std::size_t ply = 0; !is_over(position); ++ply) {
        const auto color = text::lower(to_string(position.to_move));
        Player& mover = position.to_move == our_color ? ours : theirs;
        const Square move = ply < opening.size()
                                ? opening[ply]
                                : parse_square(mover.ask("genmove " + color)).value();
        for (Player* player : {&ours, &theirs}) {
            if (ply < opening.size() || player != &mover)
                player->ask("play " + color + " " + to_string(move));
        }
        position = skip_forced_pass(play(position, move));
    }
    const auto winner = outcome(position)->winner;
    return !winner ? 0.5 : winner == our_color ? 1 : 0;
}

/// Each iteration is a random opening of eight moves, played from both sides.
void match(benchmark::State& state, const Arguments& first, const Arguments& second) try {
    Player ours(first);
    Player theirs(second);
    std::mt19937_64 random(1);
    double points = 0;
    for ([[maybe_unused]] auto _ : state) {
        Position position;
        const auto opening = support::play_randomly(position, random, 52);
        for (const Color color : {Color::Black, Color::White})
            points += play_game(ours, theirs, color, opening);
    }
    const double games = 2 * static_cast<double>(state.iterations());
    state.counters = {{"percent", 100 * points / games},
                      {"seconds_a_game", ours.seconds / games},
                      {"time_ratio", ours.seconds / theirs.seconds}};
} catch (const std::runtime_error& error) {
    state.SkipWithError(error.what());
}

Arguments level(int number) {
    return {support::othello_binary, "gtp", "--seed", "1", "--level", std::to_string(number)};
}
Arguments rhino(const char* number) { return {"/usr/games/gtp-rhino", "-l", number, "-b", "0"}; }

void match_with_level_below(benchmark::State& state) {
    const auto number = static_cast<int>(state.range());
    match(state, level(number), level(number - 1));
}

BENCHMARK_CAPTURE(match, level_8_rhino_3, level(8), rhino("3"))
    ->Iterations(50)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(match, level_10_rhino_4, level(10), rhino("4"))
    ->Iterations(10)
    ->Unit(benchmark::kSecond);
BENCHMARK(match_with_level_below)->DenseRange(2, 10)->Iterations(50)->Unit(benchmark::kSecond);

}  // namespace
