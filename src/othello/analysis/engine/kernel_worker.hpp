#pragma once

#include "othello/analysis/engine/solver.hpp"
#include "othello/analysis/engine/worker.hpp"

namespace othello::engine {

template <class Kernel>
class KernelWorker final : public Worker {
public:
    KernelWorker(Memory& memory, Table<Proof>& small_table)
        : midgame_(memory, control), solver_(memory, small_table, midgame_, control) {}

    int evaluate(Sides sides) override { return midgame_.evaluate(sides); }

    int search(Sides sides, int depth, int alpha, int beta) override {
        return midgame_.search(sides, depth, alpha, beta);
    }

    int probe(Sides sides, int alpha, int certainty) override {
        solver_.certainty = certainty;
        return solver_.probe(sides, alpha);
    }

private:
    Midgame<Kernel> midgame_;
    Solver<Kernel> solver_;
};

}  // namespace othello::engine
