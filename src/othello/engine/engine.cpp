#include "othello/engine/engine.hpp"

#ifdef __x86_64__
#include "othello/engine/avx512_move_picker.hpp"
#endif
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

Engine::Engine(int threads, int table_bits) : threads_(threads), table_bits_(table_bits) {}

Engine::~Engine() = default;

/// A position is searched in its standard form, so that its mirror images get the same values. The
/// next of the same game is turned as that one was, so that the tables still help.
Analysis Engine::search(const Query& query, const std::stop_token& stop,
                        const OnUpdate& on_update) {
    if (!store_) store_ = std::make_unique<Store>(table_bits_);
    const Position& position = query.state;
    Memory& memory = store_->memory;
    const bool afresh = query.limits.repeatable;
    afresh ? memory.estimates.clear() : memory.estimates.new_generation();
    afresh ? memory.proofs.clear() : memory.proofs.new_generation();
    for (auto& table : memory.small_proofs) afresh ? table.clear() : table.new_generation();

    const Bits empties = position.board.empties().bits();
    const Bits changed = std::exchange(store_->last_empties, empties) ^ empties;
    const bool same_game = std::popcount(changed) <= 2 &&
                           ((changed & empties) == 0 || (changed & empties) == changed) &&
                           changed != 0;
    if (afresh || !same_game) store_->symmetry = standard_form(Sides::of(position));
    const int symmetry = store_->symmetry;
    const auto turned_back = [&](Analysis report) {
        for (auto& line : report.lines) {
            for (Square& square : line.moves) square = transformed(square, inverse(symmetry));
        }
        return report;
    };
    Query turned = query;
    if (query.also) turned.also = transformed(*query.also, symmetry);
    const OnUpdate report = [&](const Analysis& found) {
        if (on_update) on_update(turned_back(found));
    };
    return turned_back(with_kernel([&]<class Kernel>(Kernel) {
        return Root<Kernel>(memory, transformed(Sides::of(position), symmetry), turned, stop,
                            report, afresh ? 1 : threads_)
            .run();
    }));
}

}  // namespace othello::engine
