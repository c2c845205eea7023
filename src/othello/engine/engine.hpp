#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "analysis/limits.hpp"
#include "game/value.hpp"
#include "othello/position.hpp"

namespace othello::engine {

/// A move and the best play after it, without the passes.
struct RatedLine {
    std::vector<Square> moves;
    game::Value value;  ///< The mover's final margin.
};

struct Report {
    std::vector<RatedLine> lines;  ///< Best first.
    int depth = 0;                 ///< Of the last round that was finished.
    int percent_sure = 0;          ///< Of a round that reached the end of the game; else 0.
    std::uint64_t nodes = 0;
};

struct Request {
    analysis::Limits limits;
    std::optional<Square> also;  ///< Gets a line even if it is not among the best.
    std::stop_token stop;
    std::function<void(const Report&)> on_update;
};

int all_cores();

/// The searches, with what they remember from one position to the next. For one caller at a time.
class Engine {
public:
    /// Its tables take 80 times 2^`table_bits` bytes, as they fill.
    explicit Engine(int threads = all_cores(), int table_bits = 20);
    ~Engine();

    /// The mover must have a move.
    Report search(const Position& position, const Request& request = {});

private:
    struct Store;

    int threads_;
    std::unique_ptr<Store> store_;
};

}  // namespace othello::engine
