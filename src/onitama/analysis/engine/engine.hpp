#pragma once

#include <memory>

#include "extras/analysis/searcher.hpp"
#include "onitama/onitama.hpp"

namespace onitama::engine {

struct Memory;

using Query = analysis::Query<Onitama>;
using Analysis = analysis::Analysis<Onitama>;

/// A Value's score for a forced win, however far off. No estimate comes near it.
inline constexpr int forced_score = 1000;

/// Onitama's engine, which keeps its tables between searches. It allocates nothing until
/// the first search.
class Engine final : public analysis::Searcher<Onitama> {
public:
    /// The engine's tables take up to 24 times 2^`table_bits` bytes.
    explicit Engine(int table_bits = 20);
    ~Engine() override;

    /// Searches a position. An estimate's unit is one student. Every forced result within
    /// `solve_within` plies is found. At depth 0 the search does not see the reply.
    Analysis search(const Query& query, const analysis::StopFlag& stop = {},
                    const OnUpdate& on_update = {}) override;

    /// Whether the mover can force a win within so many plies.
    bool wins(const DealRules& rules, const State& state, int plies);

private:
    Memory& memory();

    int table_bits_;
    std::unique_ptr<Memory> memory_;
};

}  // namespace onitama::engine
