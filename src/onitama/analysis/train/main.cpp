#include "onitama/analysis/train/train.hpp"
#include "support/base/file_lock.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"

namespace onitama::train {
namespace {

constexpr int usual_games = 4000;
constexpr std::size_t most_samples = 3'000'000;

/// Trains the network. Each round plays games with the current weights, measures the error on their
/// positions, and then learns from the recent positions.
void train(int rounds, int games_per_round, std::uint64_t seed, const std::string& output) {
    std::mt19937_64 random(seed);
    Model model(random);
    std::vector<Sample> recent;
    for (int round = 0; round < rounds; ++round) {
        const auto fresh =
            self_play(model.rounded(), games_per_round, round < 8 ? 300 : 1000, random());
        double squares = 0;
        for (const Sample& sample : fresh) squares += std::pow(model.learn(sample, false, 0), 2);
        recent.insert(recent.end(), fresh.begin(), fresh.end());
        const std::size_t kept =
            std::min({recent.size(), most_samples, fresh.size() * (2 + round / 3)});
        recent.erase(recent.begin(), recent.end() - static_cast<std::ptrdiff_t>(kept));
        const float rate =
            0.02F * std::min(1.0F, 0.03F + 1.5F * static_cast<float>(rounds - 1 - round) /
                                               static_cast<float>(rounds));
        for (std::size_t step = 0; step < 12 * fresh.size(); ++step)
            model.learn(recent[random() % kept], step % 2 == 1, rate);
        fmt::print(stderr, "round {} of {}: off by {:.4f} on {} new positions\n", round + 1, rounds,
                   std::sqrt(squares / static_cast<double>(fresh.size())), fresh.size());
    }
    const auto weights = model.rounded();
    base::FileLock::write_atomically(output,
                                     {reinterpret_cast<const char*>(&weights), sizeof weights});
}

}  // namespace
}  // namespace onitama::train

int main(int argc, char** argv) try {
    const auto rounds = argc >= 4 ? text::to_number(argv[1]) : std::nullopt;
    const auto seed = argc >= 4 ? text::to_number<std::uint32_t>(argv[2]) : std::nullopt;
    const auto games = argc == 5 ? text::to_number(argv[4]) : onitama::train::usual_games;
    if (!rounds || !seed || argc > 5 || games.value_or(0) < 1) {
        std::fputs("usage: train_onitama ROUNDS SEED OUTPUT [GAMES_A_ROUND]\n", stderr);
        return 2;
    }
    onitama::train::train(*rounds, *games, *seed, argv[3]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "train_onitama: %s\n", error.what());
    return 1;
}
