#include "onitama/engine/engine.hpp"

#include "onitama/engine/root.hpp"

namespace onitama::engine {

Engine::Engine(int table_bits, const Weights* weights)
    : memory_(std::make_unique<Memory>(table_bits, weights ? *weights : built_in_weights())) {}

Engine::~Engine() = default;

Report Engine::search(const Rules& rules, const State& state, const Request& request) {
    memory_->prepare(rules, request.limits);
    return Root(*memory_, rules, state, request).run();
}

bool Engine::wins(const Rules& rules, const State& state, int plies) {
    memory_->prepare(rules, {});
    Watch unlimited;
    return Prover(*memory_->tactics, memory_->proofs, unlimited).wins(state, plies);
}

}  // namespace onitama::engine
