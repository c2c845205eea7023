#pragma once

#include <memory>
#include <random>
#include <span>

#include "othello/analysis/train/self_play.hpp"

namespace othello::train {

/// The network as real numbers, while it is being learned. It is plain data, so that a checkpoint
/// is its bytes.
struct Model {
    using Row = std::array<float, engine::unit_count>;

    alignas(64) std::array<Row, engine::row_count> rows;
    std::array<engine::Head, engine::head_count> heads;
    std::array<float, engine::row_count> visits;
    std::uint64_t seed;
    int rounds_done;

    static std::unique_ptr<Model> untrained(std::uint64_t seed);

    /// The inverse of `rounded`. Every row counts as seldom met, and so takes long steps again.
    static std::unique_ptr<Model> from(const engine::Weights& weights);

    /// One pass of stochastic gradient descent. Returns the error that it met on the way, as a root
    /// mean square in discs. `pace` scales every step.
    double learn(std::span<const Sample> samples, float pace);

    std::unique_ptr<engine::Weights> rounded() const;
};

}  // namespace othello::train
