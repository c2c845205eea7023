#include "othello/train/model.hpp"

#include <cmath>

#include "othello/rules/kernel.hpp"

namespace othello::train {
namespace {

Bits transformed(Bits squares, int symmetry) {
    static const auto images = [] {
        std::array<std::array<std::array<Bits, 256>, board_size>, 8> table{};
        for (int i = 0; i < 8 * board_size * 256; ++i) {
            const int way = i >> 11, row = i >> 8 & 7, discs = i & 0xff;
            for (const Square square : SquareSet(Bits(discs) << 8 * row))
                table[way][row][discs] |= engine::transformed(square, way).bit();
        }
        return table;
    }();
    Bits image = 0;
    for (int row = 0; row < board_size; ++row)
        image |= images[symmetry][row][squares >> 8 * row & 0xff];
    return image;
}

Bits moves_of(Sides sides) {
    return with_kernel([&](auto kernel) { return kernel.moves(sides); });
}

}  // namespace

/// Each sample is turned or mirrored at random, and may teach a neighbouring stage instead of its
/// own. Both spread the little that is seen of a rare arrangement.
double Model::learn(std::span<const Sample> samples, float rate, std::mt19937_64& random) {
    double squared_errors = 0;
    for (const auto& [sides, margin] : samples) {
        const int symmetry = static_cast<int>(random() % 8);
        const int empties = std::popcount(sides.empties()) + static_cast<int>(random() % 7) - 3;
        const Sides image{transformed(sides.own, symmetry), transformed(sides.other, symmetry)};
        const double error = learn(image, engine::stage_start(empties), margin, rate);
        squared_errors += error * error;
    }
    return std::sqrt(squared_errors / static_cast<double>(samples.size())) / engine::per_disc;
}

float Model::learn(Sides sides, int stage, float margin, float rate) {
    std::array<float*, engine::feature_count> used{};
    auto* next = used.data();
    float error = margin;
    engine::Patterns::get().for_each_feature(sides, moves_of(sides), moves_of(sides.after_pass()),
                                             [&](int feature) {
                                                 *next++ = &weights_[stage + feature];
                                                 error -= weights_[stage + feature];
                                             });
    for (float* weight : used)
        *weight = std::min(std::max(*weight + rate * error, -127.0F), 127.0F);
    return error;
}

std::vector<std::int8_t> Model::rounded() const {
    std::vector<std::int8_t> bytes(weights_.size());
    std::ranges::transform(weights_, bytes.begin(), [](float weight) {
        return static_cast<std::int8_t>(std::lround(weight));
    });
    return bytes;
}

}  // namespace othello::train
