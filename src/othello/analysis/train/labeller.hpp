#pragma once

#include <cmath>

#include "othello/analysis/engine/solver.hpp"

namespace othello::train {

/// Exact margins, which no tuning of the engine's solver can change.
template <class Kernel>
class Labeller {
public:
    explicit Labeller(const engine::Weights& weights)
        : memory_{weights, engine::Table<engine::Estimate>(8), engine::Table<engine::Proof>(12)} {}

    int margin(Sides sides, float estimate) {
        int lower = -square_count;
        int upper = square_count;
        for (int guess = 2 * static_cast<int>(std::lround(estimate / 2)); lower < upper;) {
            const int alpha = std::clamp(guess, lower + 2, upper) - 1;
            const int bound = solver_.probe(sides, alpha);
            (bound > alpha ? lower : upper) = bound;
            guess = bound > alpha ? bound + 2 : bound;
        }
        return lower;
    }

    void next_game() {
        memory_.proofs.new_generation();
        small_table_.new_generation();
    }

private:
    engine::Memory memory_;
    engine::Table<engine::Proof> small_table_{11};
    engine::SearchControl control_;
    engine::Midgame<Kernel> midgame_{memory_, control_};
    engine::Solver<Kernel> solver_{memory_, small_table_, midgame_, control_};
};

}  // namespace othello::train
