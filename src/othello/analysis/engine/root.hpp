#pragma once

#include "othello/analysis/engine/engine.hpp"
#include "othello/analysis/engine/thread_pool.hpp"

namespace othello::engine {

/// Searches one position by iterative deepening, and reports after each iteration. The `pool` must
/// work on `memory`, and stops the search at the query's time and node limits.
Analysis search_root(const Memory& memory, ThreadPool& pool, const Query& query,
                     const Engine::OnUpdate& on_update);

}  // namespace othello::engine
