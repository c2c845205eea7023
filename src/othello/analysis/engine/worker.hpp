#pragma once

#include <memory>

#include "othello/analysis/engine/solver.hpp"

namespace othello::engine {

/// One thread's midgame search and solver. This class hides which kernel they are compiled for, so
/// that their callers are compiled only once. `search` and `probe` throw Stopped.
class Worker {
public:
    virtual ~Worker() = default;

    /// `evaluate` and `search` are Midgame's, and `probe` is Solver's.
    virtual int evaluate(Sides sides) = 0;
    virtual int search(Sides sides, int depth, int alpha, int beta) = 0;

    virtual int probe(Sides sides, int alpha, int certainty) = 0;

    SearchControl control;
};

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

/// A worker on the fastest kernel that this processor can run, and one on the portable kernel.
std::unique_ptr<Worker> make_worker(Memory& memory, Table<Proof>& small_table);
std::unique_ptr<Worker> make_portable_worker(Memory& memory, Table<Proof>& small_table);

using MakeWorker = decltype(&make_worker);

}  // namespace othello::engine
