#pragma once

#include <random>

#include "onitama/analysis/train/self_play.hpp"

namespace onitama::train {

/// The network as real numbers, while it is being learned.
class Model {
public:
    explicit Model(std::mt19937_64& random);

    /// One step of stochastic gradient descent, on the sample or its mirror image. Returns the
    /// error.
    float learn(const Sample& sample, bool mirrored, float rate);

    engine::Weights rounded() const;

private:
    using Row = std::array<float, engine::unit_count>;

    Row units(const engine::Features& features, bool mirrored) const;
    float lead(const Row& units, int head) const;

    std::array<Row, engine::row_count> rows_{};

    /// A head is the sum of two rows, so that a rare one starts from what the others have learned.
    std::array<Row, engine::head_count> heads_{};
    Row common_head_{};
};

}  // namespace onitama::train
