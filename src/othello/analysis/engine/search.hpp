#pragma once

#include <atomic>
#include <deque>

#include "extras/analysis/limits.hpp"
#include "othello/analysis/engine/children.hpp"
#include "othello/analysis/engine/network.hpp"
#include "othello/analysis/engine/table.hpp"
#include "othello/analysis/engine/tuning.hpp"

/// What the midgame search and the solver have in common.
namespace othello::engine {

using analysis::SearchControl;
using analysis::Stopped;

/// Estimates count in sixteenths of a disc. The solver counts in discs.
inline constexpr int per_disc = 16;
inline constexpr int infinity = 2000;
inline constexpr std::uint8_t no_move = square_count;

/// The ProbCut margins, in standard deviations, for a search to the end. A "certainty" is an index
/// into this list, or one past the last for a search that prunes nothing.
inline constexpr std::array sigmas_by_certainty{0.65F, 1.05F, 1.6F};
inline constexpr int full_certainty = sigmas_by_certainty.size();

/// The midgame's table entry: what a search to some depth found.
struct Estimate {
    int score : 12 = 0;
    unsigned is_lower_bound : 1 = 0;
    unsigned is_upper_bound : 1 = 0;
    unsigned depth : 10 = 0;
    unsigned move : 8 = no_move;
};

/// The solver's table entry: bounds on the final margin. They are certain only at `full_certainty`.
struct Proof {
    std::int8_t lower = -square_count;
    std::int8_t upper = square_count;
    std::uint8_t certainty = 0;
    std::uint8_t move = no_move;
};

/// The positions that some thread is searching now, for ABDADA. A wrong answer only costs time.
class BusyPositions {
public:
    bool contains(Key key) const { return keys_[key >> 52].load(std::memory_order_relaxed) == key; }
    void insert(Key key) { keys_[key >> 52].store(key, std::memory_order_relaxed); }
    void erase(Key key) { keys_[key >> 52].store(0, std::memory_order_relaxed); }

private:
    std::array<std::atomic<Key>, 4096> keys_{};
};

/// The data that all threads share, and that lasts from one search to the next.
struct Memory {
    const Weights& weights;
    Table<Estimate> estimates;
    Table<Proof> proofs;
    Tuning tuning;
    BusyPositions busy;

    /// A table for each thread that fits its cache. Near the end of the game, a look-up in main
    /// memory costs about as much as it saves.
    std::deque<Table<Proof>> small_proofs;

    /// Makes the entries so far the first to be replaced, or with `forget` drops them.
    void new_search(bool forget) {
        const auto renew = [&](auto& table) { forget ? table.clear() : table.new_generation(); };
        renew(estimates);
        renew(proofs);
        for (auto& table : small_proofs) renew(table);
    }
};

/// The best score so far, and the move that gave it.
struct Best {
    int score = -infinity;
    std::uint8_t move = no_move;

    void update(int new_score, std::uint8_t new_move) {
        if (new_score > score) *this = {new_score, new_move};
    }
};

/// Whether `move` is one of `moves`. A move from a table needs this check: it may be `no_move`.
inline bool is_among(unsigned move, Bits moves) {
    return move < square_count && (moves >> move & 1) != 0;
}

}  // namespace othello::engine
