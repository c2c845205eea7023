#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "analysis/limits.hpp"
#include "game/value.hpp"
#include "onitama/rules/rules.hpp"

namespace onitama::engine {

struct Memory;
struct Weights;

/// A Value's score for a forced win, however far off. No estimate comes near it.
inline constexpr int forced_score = 1000;

/// The mean fall in the score when a student is taken off the board at the start.
inline constexpr int student_worth = 150;

/// A move and the best play after it.
struct RatedLine {
    std::vector<Step> moves;
    game::Value value;  ///< The mover's score, or a forced win or loss.
};

struct Report {
    std::vector<RatedLine> lines;  ///< Best first.
    int depth = 0;
    std::uint64_t nodes = 0;
};

struct Request {
    /// Every forced result within `solve_within` plies is found. At depth 0 it does not see the
    /// reply.
    analysis::Limits limits;
    std::optional<Step> also;  ///< Gets a line even if it is not among the best.
    std::vector<State>
        earlier;  ///< The game so far. To come back to one of these is to get nowhere.
    std::stop_token stop;
    std::function<void(const Report&)> on_update;
};

/// The searches, with what they remember from one position to the next. For one caller at a time.
class Engine {
public:
    /// Its tables take 24 times 2^`table_bits` bytes, as they fill.
    explicit Engine(int table_bits = 20, const Weights* weights = nullptr);
    ~Engine();

    /// The game must not be over.
    Report search(const Rules& rules, const State& state, const Request& request = {});

    /// Whether the mover can force a win within so many plies.
    bool wins(const Rules& rules, const State& state, int plies);

private:
    std::unique_ptr<Memory> memory_;
};

}  // namespace onitama::engine
