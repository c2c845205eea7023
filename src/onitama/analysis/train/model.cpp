#include "onitama/analysis/train/train.hpp"

namespace onitama::train {
namespace {

using engine::unit_count;

/// The scale at which weights are rounded. It is small enough that a sum of rows fits 16 bits.
constexpr float steps_per_weight = 256;

template <class Visit>
void for_each_row(const engine::Features& features, bool mirrored, Visit visit) {
    const auto seen = [&](int square) { return mirrored ? square + 4 - 2 * (square % 5) : square; };
    for (int plane = 0; plane < engine::plane_count; ++plane) {
        for (Squares rest = features.planes[plane]; rest != 0; rest &= rest - 1)
            visit(plane * square_count + seen(std::countr_zero(rest)));
    }
    for (int side = 0; side < 2; ++side)
        visit(engine::master_rows + side * square_count + seen(features.masters[side]));
    visit(engine::head_rows + features.head);
}

}  // namespace

Model::Model(std::mt19937_64& random) {
    const auto scatter = [&](Row& row, float most) {
        for (float& weight : row) weight = most * (static_cast<float>(random() % 2001) / 1000 - 1);
    };
    for (Row& row : rows_) scatter(row, 0.08F);
    scatter(common_head_, 0.2F);
}

Model::Row Model::units(const engine::Features& features, bool mirrored) const {
    Row sum{};
    for_each_row(features, mirrored, [&](int row) {
        for (int i = 0; i < unit_count; ++i) sum[i] += rows_[row][i];
    });
    for (float& unit : sum) unit = std::max(unit, 0.0F);
    return sum;
}

float Model::lead(const Row& units, int head) const {
    float total = 0;
    for (int i = 0; i < unit_count; ++i) total += units[i] * (common_head_[i] + heads_[head][i]);
    return total;
}

float Model::learn(const Sample& sample, bool mirrored, float rate) {
    const int head = sample.features.head;
    const Row active = units(sample.features, mirrored);
    const float guess = prospect(lead(active, head));
    const float error = sample.prospect - guess;
    // Not quite the slope of `prospect`, so that a sure guess that is wrong is still corrected.
    const float step = rate * error * (1.1F - guess * guess);
    Row change;
    for (int i = 0; i < unit_count; ++i) {
        change[i] = active[i] > 0 ? step * (common_head_[i] + heads_[head][i]) : 0;
        common_head_[i] += step * active[i] / 8;
        heads_[head][i] += step * active[i] / 8;
    }
    for_each_row(sample.features, mirrored, [&](int row) {
        for (int i = 0; i < unit_count; ++i) rows_[row][i] += change[i];
    });
    return error;
}

engine::Weights Model::rounded() const {
    const auto whole = [](float weight) { return static_cast<std::int16_t>(std::lround(weight)); };
    constexpr float head_scale = engine::Weights::divisor * engine::per_lead / steps_per_weight;
    engine::Weights weights{};
    for (int i = 0; i < unit_count; ++i) {
        for (int row = 0; row < engine::row_count; ++row)
            weights.rows[row][i] = whole(rows_[row][i] * steps_per_weight);
        for (int head = 0; head < engine::head_count; ++head)
            weights.heads[head][i] = whole((common_head_[i] + heads_[head][i]) * head_scale);
    }
    return weights;
}

}  // namespace onitama::train
