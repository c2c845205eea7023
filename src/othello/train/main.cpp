#include <fmt/core.h>

#include <deque>

#include "base/file_lock.hpp"
#include "base/strings.hpp"
#include "othello/train/model.hpp"

namespace othello::train {
namespace {

constexpr int rounds = 30;
constexpr std::size_t remembered_rounds = 12;

/// Not std::shuffle, whose order differs between standard libraries.
void shuffle(std::vector<Sample>& samples, std::mt19937_64& random) {
    for (std::size_t size = samples.size(); size > 1; --size)
        std::swap(samples[size - 1], samples[random() % size]);
}

/// Starts from zero. Each round plays with the weights so far, and learns from the latest games.
std::vector<std::int8_t> train(int games, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    Model model;
    std::deque<std::vector<Sample>> recent;
    for (int round = 1; round <= rounds; ++round) {
        const auto weights = model.rounded();
        recent.push_back(
            self_play(engine::Weights(weights), std::max(1, games / rounds), random()));
        while (recent.size() > std::min<std::size_t>(remembered_rounds, round / 2 + 1))
            recent.pop_front();
        shuffle(recent.back(), random);
        const float rate = 0.004F * static_cast<float>(rounds + 1 - round) / rounds + 0.0001F;
        const double error = model.learn(recent.back(), rate, random);
        for (const auto& samples : recent) model.learn(samples, rate, random);
        fmt::print(stderr, "round {} of {}: off by {:.2f} discs on new games\n", round, rounds,
                   error);
    }
    return model.rounded();
}

}  // namespace
}  // namespace othello::train

int main(int argc, char** argv) try {
    const auto games = argc == 4 ? text::to_number(argv[1]) : std::nullopt;
    const auto seed = argc == 4 ? text::to_number<std::uint64_t>(argv[2]) : std::nullopt;
    if (!games || !seed) {
        std::fputs("usage: train GAMES SEED OUTPUT\n", stderr);
        return 2;
    }
    const auto weights = othello::train::train(*games, *seed);
    base::FileLock::replace(argv[3], std::string(weights.begin(), weights.end()));
} catch (const std::exception& error) {
    std::fprintf(stderr, "train: %s\n", error.what());
    return 1;
}
