#include <cmath>

#include "othello/analysis/train/train.hpp"
#include "othello/rules/kernel.hpp"

namespace othello::train {
namespace {

using engine::Head;
using engine::hidden_count;
using engine::unit_count;
using Row = Model::Row;
using Hidden = std::array<float, hidden_count>;

constexpr float discs_per_output = 16;
constexpr float bytes_per_weight = 96;
constexpr float per_unit = 1 / (4 * bytes_per_weight);
constexpr float row_rate = 0.002F;
constexpr float head_rate = 0.002F;

/// The factor on a row's learning rate, which is larger for a row that is seldom used.
float boost(float visits) { return 1 + 20 / std::sqrt(1 + visits / 200); }

/// The row that is trained for each row. Of two mirror-image rows, the first is trained for both.
const std::vector<int>& trained_rows() {
    static const auto rows = [] {
        std::vector<int> table(engine::row_count);
        for (int row = 0; row < engine::row_count; ++row)
            table[row] = std::min(row, engine::mirrored_row(row));
        return table;
    }();
    return rows;
}

template <std::size_t Size>
void add(std::array<float, Size>& sum, const std::array<float, Size>& more, float factor = 1) {
    const auto copy = more;  // So that the compiler knows the two apart.
    for (std::size_t i = 0; i < Size; ++i) sum[i] += factor * copy[i];
}

template <std::size_t Size>
float dot(const std::array<float, Size>& a, const std::array<float, Size>& b) {
    std::array<float, 8> sums{};
    for (std::size_t i = 0; i < Size; i += 8) {
        for (std::size_t lane = 0; lane < 8; ++lane) sums[lane] += a[i + lane] * b[i + lane];
    }
    return ((sums[0] + sums[4]) + (sums[1] + sums[5])) +
           ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

/// The forward and backward pass for one sample.
class Pass {
public:
    Pass(Model& model, const engine::Features& features)
        : model_(model),
          features_(features),
          head_(model.heads[engine::head_of(features.empties())]) {}

    float forward() {
        Row shared{};
        features_.for_each_shared_row([&](int row) { add(shared, model_.rows[row]); });
        for (int corner = 0; corner < 4; ++corner) {
            Row sum = shared;
            features_.for_each_row(corner, [&](int row) { add(sum, model_.rows[trained_[row]]); });
            for (int i = 0; i < unit_count; ++i) units_[i] += std::max(sum[i], 0.0F) / 4;
            corners_[corner] = sum;
        }
        hidden_ = head_.hidden_bias;
        for (int i = 0; i < unit_count; ++i) add(hidden_, head_.to_hidden[i], units_[i]);
        for (float& value : hidden_) value = std::max(value, 0.0F);
        return head_.bias[0] + dot(hidden_, head_.from_hidden) + dot(units_, head_.from_units);
    }

    void backward(float error) {
        const Row slope = learn_head(error * head_rate);
        Row shared{};
        for (int corner = 0; corner < 4; ++corner) {
            Row step;
            for (int i = 0; i < unit_count; ++i)
                step[i] =
                    static_cast<float>(corners_[corner][i] > 0) * slope[i] * (error * row_rate);
            features_.for_each_row(corner, [&](int row) { learn_row(trained_[row], step); });
            add(shared, step, 0.25F);
        }
        features_.for_each_shared_row([&](int row) { learn_row(row, shared); });
    }

private:
    /// Returns how the output changes with each unit.
    Row learn_head(float step) {
        Hidden open;
        for (int i = 0; i < hidden_count; ++i)
            open[i] = static_cast<float>(hidden_[i] > 0) * head_.from_hidden[i];
        Row slope = head_.from_units;
        for (int i = 0; i < unit_count; ++i) {
            slope[i] += dot(head_.to_hidden[i], open);
            add(head_.to_hidden[i], open, step * units_[i]);
        }
        add(head_.hidden_bias, open, step);
        add(head_.from_hidden, hidden_, step);
        add(head_.from_units, units_, step);
        head_.bias[0] += step;
        return slope;
    }

    void learn_row(int row, const Row& step) {
        add(model_.rows[row], step, boost(++model_.visits[row]));
    }

    Model& model_;
    const engine::Features& features_;
    const std::vector<int>& trained_ = trained_rows();
    Head& head_;
    std::array<Row, 4> corners_;
    Row units_{};
    Hidden hidden_;
};

/// Converts the heads with `scale`: multiplying gives the engine's units, and dividing the model's.
void rescale(std::span<Head> heads, auto scale) {
    for (Head& head : heads) {
        for (auto& to_hidden : head.to_hidden) {
            for (float& weight : to_hidden) weight = scale(weight, per_unit);
        }
        for (float& weight : head.from_units) weight = scale(weight, per_unit * discs_per_output);
        for (float& weight : head.from_hidden) weight = scale(weight, discs_per_output);
        head.bias[0] = scale(head.bias[0], discs_per_output);
    }
}

template <class Kernel>
double learn_all(Model* model, std::span<const Sample> samples, float pace) {
    double squared_errors = 0;
    for (const auto& [sides, margin] : samples) {
        const engine::Features features(engine::CodeTables::get(), sides, Kernel::moves(sides),
                                        Kernel::moves(sides.after_pass()));
        Pass pass(*model, features);
        const float error = margin / discs_per_output - pass.forward();
        pass.backward(pace * std::clamp(error, -0.5F, 0.5F));  // An outlier pulls no harder.
        squared_errors += error * error;
    }
    return squared_errors;
}

}  // namespace

std::unique_ptr<Model> Model::untrained(std::uint64_t seed) {
    auto model = std::make_unique<Model>();
    model->seed = seed;
    std::mt19937_64 random(seed);
    const auto scatter = [&](auto& weights, float most) {
        for (float& weight : weights)
            weight = most * (static_cast<float>(random() % 2001) / 1000 - 1);
    };
    for (Row& row : model->rows) scatter(row, 0.02F);
    Head head{};
    for (auto& weights : head.to_hidden) scatter(weights, 0.5F);
    scatter(head.from_hidden, 0.5F);
    scatter(head.from_units, 0.7F);
    model->heads.fill(head);
    return model;
}

double Model::learn(std::span<const Sample> samples, float pace) {
    const double squared_errors = with_kernel([&]<class Kernel>(Kernel) {
        return Kernel::template call<learn_all<Kernel>>(this, samples, pace);
    });
    for (Row& row : rows) {
        for (float& weight : row)
            weight = std::clamp(weight, -127 / bytes_per_weight, 127 / bytes_per_weight);
    }
    return discs_per_output * std::sqrt(squared_errors / static_cast<double>(samples.size()));
}

std::unique_ptr<engine::Weights> Model::rounded() const {
    auto weights = std::make_unique<engine::Weights>();
    const auto byte = [](float weight) { return std::lround(weight * bytes_per_weight) + 128; };
    for (int index = 0; index < engine::row_count; ++index) {
        const Row& row = rows[trained_rows()[index]];
        for (int i = 0; i < unit_count / 2; ++i)
            weights->rows[index][i] = byte(row[i]) | byte(row[unit_count / 2 + i]) << 8;
    }
    weights->heads = heads;
    rescale(weights->heads, std::multiplies());
    return weights;
}

std::unique_ptr<Model> Model::from(const engine::Weights& weights) {
    auto model = std::make_unique<Model>();
    const auto real = [](int byte) { return static_cast<float>(byte - 128) / bytes_per_weight; };
    for (int index = 0; index < engine::row_count; ++index) {
        for (int i = 0; i < unit_count / 2; ++i) {
            model->rows[index][i] = real(weights.rows[index][i] & 255);
            model->rows[index][unit_count / 2 + i] = real(weights.rows[index][i] >> 8);
        }
    }
    model->heads = weights.heads;
    rescale(model->heads, std::divides());
    return model;
}

}  // namespace othello::train
