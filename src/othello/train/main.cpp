#include <fstream>

#include "base/file_lock.hpp"
#include "base/format.hpp"
#include "base/strings.hpp"
#include "othello/train/model.hpp"

namespace othello::train {
namespace {

constexpr int games_per_round = 20'000;

/// Shallow games are many and cheap, and better ones then correct what they got wrong.
Lookahead lookahead_in(int round) {
    if (round < 15) return {1, 8};
    return {2, round < 110 ? 10 : 12};
}

/// Full steps, until they shrink over the last 50 rounds.
float pace_in(int round, int rounds) {
    return std::min(1.0F, 0.02F + static_cast<float>(rounds - round) / 50);
}

/// Not std::shuffle, whose order differs between standard libraries.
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

/// Each round plays with the weights so far, and learns once from each position.
void train(int rounds, std::uint64_t seed, const std::string& output) {
    const auto checkpoint = output + ".checkpoint";
    const auto model = start_or_resume(checkpoint, seed);
    while (model->rounds_done < rounds) {
        const int round = model->rounds_done++;
        std::mt19937_64 random(seed << 32 | static_cast<unsigned>(round));
        auto samples = self_play(*model->rounded(), lookahead_in(round), games_per_round, random());
        shuffle(samples, random);
        const double error = model->learn(samples, pace_in(round, rounds));
        write(checkpoint, *model);
        fmt::print(stderr, "round {} of {}: off by {:.3f} discs on new games\n", round + 1, rounds,
                   error);
    }
    write(output, *model->rounded());
}

}  // namespace
}  // namespace othello::train

int main(int argc, char** argv) try {
    const auto rounds = argc == 4 ? text::to_number(argv[1]) : std::nullopt;
    const auto seed = argc == 4 ? text::to_number<std::uint32_t>(argv[2]) : std::nullopt;
    if (!rounds || !seed) {
        std::fputs("usage: train ROUNDS SEED OUTPUT\n", stderr);
        return 2;
    }
    othello::train::train(*rounds, *seed, argv[3]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "train: %s\n", error.what());
    return 1;
}
