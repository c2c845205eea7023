#include "othello/analysis/engine/engine.hpp"

#include "othello/analysis/engine/root.hpp"
#include "othello/rules/symmetry.hpp"

namespace othello::engine {
namespace {

/// Whether the empty squares are those of a position one or two moves earlier or later.
bool are_near(Bits empties, Bits other_empties) {
    const Bits changed = empties ^ other_empties;
    const bool one_way = (changed & empties) == 0 || (changed & other_empties) == 0;
    return changed != 0 && std::popcount(changed) <= 2 && one_way;
}

Query turned(Query query, int symmetry) {
    Board board;
    for (const Color color : {Color::Black, Color::White})
        board.place(SquareSet(transformed(query.state.board.discs(color).bits(), symmetry)), color);
    query.state.board = board;
    if (query.also) query.also = transformed(*query.also, symmetry);
    if (query.known) query.known->moves = {transformed(query.known->moves[0], symmetry)};
    return query;
}

Analysis turned(Analysis found, int symmetry) {
    for (auto& line : found.lines) {
        for (Square& square : line.moves) square = transformed(square, symmetry);
    }
    return found;
}

}  // namespace

struct Engine::Store {
    analysis::BigArray<Weights> weights{1};  ///< A copy in large pages, which are faster.
    Memory memory;
    Bits last_empties = 0;
    int symmetry = 0;

    Store(int bits, Tuning tuning)
        : memory{weights[0], Table<Estimate>(bits - 2), Table<Proof>(bits), tuning} {
        weights[0] = built_in_weights();
    }

    /// Prepares a search. The position is turned to its standard form, so that mirror images get
    /// the same values. A nearby position keeps the last symmetry, so that the tables still help.
    void prepare(const Position& position, bool repeatable) {
        memory.new_search(repeatable);
        const Bits empties = position.board.empties().bits();
        if (repeatable || !are_near(empties, last_empties))
            symmetry = standard_form(Sides::of(position));
        last_empties = empties;
    }
};

Engine::Engine(int threads, int table_bits, Tuning tuning)
    : threads_(threads), table_bits_(table_bits), tuning_(tuning) {}

Engine::~Engine() = default;

Analysis Engine::search(const Query& query, const analysis::StopFlag& stop,
                        const OnUpdate& on_update) {
    if (!store_) store_ = std::make_unique<Store>(table_bits_, tuning_);
    store_->prepare(query.state, query.limits.repeatable);
    const int symmetry = store_->symmetry;
    OnUpdate report;
    if (on_update)
        report = [&](const Analysis& found) { on_update(turned(found, inverse(symmetry))); };
    ThreadPool pool(store_->memory, SearchControl::from(query.limits, stop),
                    query.limits.repeatable ? 1 : threads_);
    const Analysis found = search_root(store_->memory, pool, turned(query, symmetry), report);
    return turned(found, inverse(symmetry));
}

}  // namespace othello::engine
