#include "onitama/analysis/engine/engine.hpp"

#include "onitama/analysis/engine/root.hpp"

namespace onitama::engine {
namespace {

/// The mean fall in the network's score when a student is taken off the board at the start.
constexpr int student_worth = 150;

Analysis in_students(Analysis found) {
    for (auto& [moves, value] : found.lines) {
        if (!value.exact) value.score = value.score * game::Value::per_unit / student_worth;
    }
    return found;
}

}  // namespace

Engine::Engine(int table_bits) : table_bits_(table_bits) {}

Engine::~Engine() = default;

Analysis Engine::search(const Query& query, const analysis::StopFlag& stop,
                        const OnUpdate& on_update) {
    OnUpdate report;
    if (on_update) report = [&](const Analysis& found) { on_update(in_students(found)); };
    memory().prepare(*query.state.rules, query.limits);
    return in_students(Root(memory(), query, stop).run(report));
}

bool Engine::wins(const DealRules& rules, const State& state, int plies) {
    memory().prepare(rules, {});
    SearchControl unlimited;
    return Prover(*memory().tactics, memory().proofs, unlimited).wins(state, plies);
}

Memory& Engine::memory() {
    if (!memory_) memory_ = std::make_unique<Memory>(table_bits_, built_in_weights());
    return *memory_;
}

}  // namespace onitama::engine
