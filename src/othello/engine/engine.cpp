#include "othello/engine/engine.hpp"

#include "othello/engine/root.hpp"
#include "othello/rules/kernel.hpp"

namespace othello::engine {

struct Engine::Store {
    analysis::BigArray<Weights> weights{1};  ///< A copy, for the sake of large pages.
    Memory memory;
    Bits last_empties = 0;
    int symmetry = 0;

    explicit Store(int bits) : memory{weights[0], Table<Estimate>(bits - 2), Table<Proof>(bits)} {
        weights[0] = built_in_weights();
    }
};

int all_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

Engine::Engine(int threads, int table_bits)
    : threads_(threads), store_(std::make_unique<Store>(table_bits)) {}

Engine::~Engine() = default;

/// A position is searched in its standard form, so that its mirror images get the same values. The
/// next of the same game is turned as that one was, so that the tables still help.
Report Engine::search(const Position& position, const Request& request) {
    Memory& memory = store_->memory;
    const bool afresh = request.limits.repeatable;
    afresh ? memory.estimates.forget() : memory.estimates.grow_older();
    afresh ? memory.proofs.forget() : memory.proofs.grow_older();
    for (auto& table : memory.small_proofs) afresh ? table.forget() : table.grow_older();

    const Bits empties = position.board.empties().bits();
    const Bits changed = std::exchange(store_->last_empties, empties) ^ empties;
    const bool same_game = std::popcount(changed) <= 2 &&
                           ((changed & empties) == 0 || (changed & empties) == changed) &&
                           changed != 0;
    if (afresh || !same_game) store_->symmetry = standard_form(Sides::of(position));
    const int symmetry = store_->symmetry;
    const auto turned_back = [&](Report report) {
        for (RatedLine& line : report.lines) {
            for (Square& square : line.moves) square = transformed(square, inverse(symmetry));
        }
        return report;
    };
    Request turned = request;
    if (request.also) turned.also = transformed(*request.also, symmetry);
    if (request.on_update)
        turned.on_update = [&](const Report& report) { request.on_update(turned_back(report)); };
    return turned_back(with_kernel([&]<class Kernel>(Kernel) {
        return Root<Kernel>(memory, transformed(Sides::of(position), symmetry), turned,
                            afresh ? 1 : threads_)
            .run();
    }));
}

}  // namespace othello::engine
