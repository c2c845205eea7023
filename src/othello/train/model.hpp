#pragma once

#include <random>

#include "othello/train/self_play.hpp"

namespace othello::train {

/// The weights as real numbers, while they are being learned.
class Model {
public:
    /// One pass of stochastic gradient descent on the squared error. Returns the error that it
    /// met on the way, as a root mean square in discs.
    double learn(std::span<const Sample> samples, float rate, std::mt19937_64& random);

    std::vector<std::int8_t> rounded() const;

private:
    float learn(Sides sides, int stage, float margin, float rate);

    std::vector<float> weights_ = std::vector<float>(engine::weight_count);
};

}  // namespace othello::train
