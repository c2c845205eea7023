#pragma once

#include "othello/analysis/engine/features.hpp"

/// The evaluation. The rows that a corner's features name are added up and cut off at zero; the
/// four corners are added; and a small dense layer turns that into the final margin. All corners
/// share their weights, so a turned or mirrored position has exactly the same value.
namespace othello::engine {

inline constexpr int unit_count = 32;
inline constexpr int hidden_count = 16;

/// The dense layer for one stage of the game.
struct alignas(32) Head {
    std::array<std::array<float, hidden_count>, unit_count> to_hidden;
    std::array<float, hidden_count> hidden_bias;
    std::array<float, hidden_count> from_hidden;
    std::array<float, unit_count> from_units;
    std::array<float, 8> bias;  ///< Only the first is used; the rest pad the vector.
};

/// The number of heads. Each stage of six moves has one for each side that may get the last move.
inline constexpr int head_count = 22;
constexpr int head_of(int empties) { return empties / 6 * 2 + empties % 2; }

/// The network's weights, laid out as in weights.bin.
struct Weights {
    /// A weight is a byte, with 128 for zero. Each word has unit i below and unit 16 + i above.
    using Row = std::array<std::uint16_t, unit_count / 2>;

    alignas(64) std::array<Row, row_count> rows;
    std::array<Head, head_count> heads;
};

const Weights& built_in_weights();

class Network {
public:
    explicit Network(const Weights& weights) : weights_(weights) {}

    /// The mover's final margin, in discs.
    float evaluate(Sides sides, Bits own_moves, Bits other_moves) const {
        const Features features(tables_, sides, own_moves, other_moves);
        return finish(units(features), weights_.heads[head_of(features.empties())]);
    }

private:
    using Words [[gnu::vector_size(32)]] = std::uint16_t;
    using SignedWords [[gnu::vector_size(32)]] = std::int16_t;
    using Floats [[gnu::vector_size(32)]] = float;
    using Units = std::array<float, unit_count>;

    /// Adds rows without unpacking them: the upper bytes' sum is taken off the whole at the end.
    struct RowSum {
        const Weights& weights;
        Words whole{};
        Words upper{};

        void add(std::size_t index) {
            Words row;
            std::memcpy(&row, &weights.rows[index], sizeof row);
            whole += row;
            upper += row >> 8;
        }
    };

    Units units(const Features& features) const {
        constexpr std::int16_t zero = 128 * (rows_per_corner + shared_rows);
        RowSum shared{weights_};
        features.for_each_shared_row([&](std::size_t row) { shared.add(row); });
        std::array<SignedWords, 2> total{};
#pragma GCC unroll 4
        for (int corner = 0; corner < 4; ++corner) {
            RowSum sum = shared;
            features.for_each_row(corner, [&](std::size_t row) { sum.add(row); });
            const auto lower = SignedWords(sum.whole - (sum.upper << 8)) - zero;
            const auto upper = SignedWords(sum.upper) - zero;
            total[0] += lower & (lower > 0);
            total[1] += upper & (upper > 0);
        }
        const auto words = std::bit_cast<std::array<std::int16_t, unit_count>>(total);
        Units result;
        for (int i = 0; i < unit_count; ++i) result[i] = words[i];
        return result;
    }

    static float finish(const Units& units, const Head& head) {
        const auto lanes = [](const auto& floats) {
            return reinterpret_cast<const Floats*>(floats.data());
        };
        // Four sums for each half of the layer, so that the additions need not wait for each other.
        std::array<Floats, 8> sums{lanes(head.hidden_bias)[0], lanes(head.hidden_bias)[1]};
#pragma GCC unroll 64
        for (int i = 0; i < 2 * unit_count; ++i)
            sums[i % 8] += lanes(head.to_hidden[i / 2])[i % 2] * units[i / 2];
        Floats margin = lanes(head.bias)[0];
        for (int half = 0; half < 2; ++half) {
            const Floats hidden = (sums[half] + sums[half + 2]) + (sums[half + 4] + sums[half + 6]);
            margin += (hidden > 0 ? hidden : 0) * lanes(head.from_hidden)[half];
        }
        for (std::size_t part = 0; part < 4; ++part) {
            Floats some;
            std::memcpy(&some, &units[8 * part], sizeof some);
            margin += some * lanes(head.from_units)[part];
        }
        return ((margin[0] + margin[4]) + (margin[1] + margin[5])) +
               ((margin[2] + margin[6]) + (margin[3] + margin[7]));
    }

    const CodeTables& tables_ = CodeTables::get();
    const Weights& weights_;
};

}  // namespace othello::engine
