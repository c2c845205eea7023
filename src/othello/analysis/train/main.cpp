#include <fstream>

#include "othello/analysis/train/train.hpp"
#include "support/base/file_lock.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"

namespace othello::train {
namespace {

constexpr int usual_games = 20'000;

/// What every stage of a run shares.
struct Run {
    std::uint64_t seed;
    int games_per_round;
};

/// How far the games of a round search. Early games are shallow and cheap; later ones correct them.
Lookahead lookahead_in(int round) {
    if (round < 15) return {1, 8};
    return {2, round < 110 ? 10 : 12};
}

/// The factor on the learning rate: 1, until it shrinks over the last 50 rounds.
float pace_in(int round, int rounds) {
    return std::min(1.0F, 0.02F + static_cast<float>(rounds - round) / 50);
}

/// Shuffles the samples. std::shuffle would give another order with each standard library.
void shuffle(std::vector<Sample>& samples, std::mt19937_64& random) {
    for (std::size_t size = samples.size(); size > 1; --size)
        std::swap(samples[size - 1], samples[random() % size]);
}

template <class Data>
void write(const std::string& path, const Data& data) {
    base::FileLock::write_atomically(path, {reinterpret_cast<const char*>(&data), sizeof data});
}

std::unique_ptr<Model> start_or_resume(const std::string& checkpoint, std::uint64_t seed) {
    auto model = Model::untrained(seed);
    std::ifstream file(checkpoint, std::ios::binary);
    if (file &&
        (!file.read(reinterpret_cast<char*>(model.get()), sizeof *model) || model->seed != seed))
        throw std::runtime_error(checkpoint + " is not from a run with this seed");
    return model;
}

std::mt19937_64 random_for(int round, std::uint64_t seed) {
    return std::mt19937_64(seed << 32 | static_cast<unsigned>(round));
}

/// Trains a first network. Each round plays with the current weights, and learns each sample once.
std::unique_ptr<engine::Weights> bootstrap(int rounds, Run run, const std::string& checkpoint) {
    const auto model = start_or_resume(checkpoint, run.seed);
    while (model->rounds_done < rounds) {
        const int round = model->rounds_done++;
        auto random = random_for(round, run.seed);
        auto samples =
            self_play(*model->rounded(), lookahead_in(round), run.games_per_round, random());
        shuffle(samples, random);
        const double error = model->learn(samples, pace_in(round, rounds));
        write(checkpoint, *model);
        fmt::print(stderr, "round {} of {}: off by {:.3f} discs on new games\n", round + 1, rounds,
                   error);
    }
    return model->rounded();
}

std::vector<Sample> deep_games(const engine::Weights& weights, int round, Run run) {
    constexpr Lookahead deep{.depth = 4, .exact_empties = 14, .trusts_network = true};
    fmt::print(stderr, "round {}: deeper games\n", round + 1);
    return self_play(weights, deep, run.games_per_round, random_for(round, run.seed)());
}

/// Learns each sample several times, since deep games are slow to play. The steps grow for the
/// first tenth of the work, and then shrink to nothing.
void refine(Model& model, std::vector<Sample> samples, std::span<const Sample> held_out,
            std::uint64_t seed) {
    constexpr int passes = 3;
    constexpr int parts = 20;
    const std::size_t size = samples.size() / parts;
    std::mt19937_64 random(seed);
    for (int pass = 0;; ++pass) {
        fmt::print(stderr, "off by {:.3f} discs on held-out games\n", model.learn(held_out, 0));
        if (pass == passes) return;
        shuffle(samples, random);
        for (int part = 0; part < parts; ++part) {
            const float done = (static_cast<float>(pass * parts + part) + 0.5F) / (passes * parts);
            const auto pace = static_cast<float>(0.3 * std::min(10 * done, 1 - done));
            model.learn(std::span(samples).subspan(part * size, size), pace);
        }
    }
}

/// Trains on the deep games of `rounds` rounds. The `first` round, before them, is held out.
std::unique_ptr<engine::Weights> deep_stage(const engine::Weights& weights, int first, int rounds,
                                            Run run) {
    std::vector<Sample> samples;
    for (int round = first + 1; round <= first + rounds; ++round)
        std::ranges::copy(deep_games(weights, round, run), std::back_inserter(samples));
    const auto model = Model::from(weights);
    refine(*model, std::move(samples), deep_games(weights, first, run), run.seed);
    return model->rounded();
}

void train(int rounds, Run run, const std::string& output) {
    auto weights = bootstrap(rounds, run, output + ".checkpoint");
    if (const int deep_rounds = rounds * 2 / 15; deep_rounds > 0) {
        weights = deep_stage(*weights, rounds, deep_rounds, run);
        weights = deep_stage(*weights, rounds + deep_rounds + 1, 2 * deep_rounds, run);
    }
    write(output, *weights);
}

}  // namespace
}  // namespace othello::train

int main(int argc, char** argv) try {
    const auto rounds = argc >= 4 ? text::to_number(argv[1]) : std::nullopt;
    const auto seed = argc >= 4 ? text::to_number<std::uint32_t>(argv[2]) : std::nullopt;
    const auto games = argc == 5 ? text::to_number(argv[4]) : othello::train::usual_games;
    if (!rounds || !seed || argc > 5 || games.value_or(0) < 1) {
        std::fputs("usage: train ROUNDS SEED OUTPUT [GAMES_A_ROUND]\n", stderr);
        return 2;
    }
    othello::train::train(*rounds, {*seed, *games}, argv[3]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "train: %s\n", error.what());
    return 1;
}
