#pragma once

#include <memory>

#include "extras/analysis/searcher.hpp"
#include "othello/analysis/engine/tuning.hpp"
#include "othello/othello.hpp"
#include "support/base/system.hpp"

namespace othello::engine {

using Query = analysis::Query<Othello>;
using Analysis = analysis::Analysis<Othello>;

/// Othello's engine, which keeps its tables between searches. It allocates nothing until
/// the first search.
class Engine final : public analysis::Searcher<Othello> {
public:
    /// The engine's tables take up to 80 times 2^`table_bits` bytes.
    explicit Engine(int threads = base::usable_cores(), int table_bits = 20, Tuning tuning = {});
    ~Engine() override;

    /// Searches a position whose mover has a move. Values are final margins; lines have no passes.
    Analysis search(const Query& query, const analysis::StopFlag& stop = {},
                    const OnUpdate& on_update = {}) override;

private:
    struct Store;

    int threads_;
    int table_bits_;
    Tuning tuning_;
    std::unique_ptr<Store> store_;
};

}  // namespace othello::engine
