#pragma once

#include <atomic>
#include <deque>

#include "analysis/watch.hpp"
#include "othello/engine/children.hpp"
#include "othello/engine/network.hpp"
#include "othello/engine/table.hpp"

/// What the two searches have in common.
namespace othello::engine {

using analysis::Stopped;
using analysis::Watch;

/// Estimates count in sixteenths of a disc. The solver counts in discs.
inline constexpr int per_disc = 16;
inline constexpr int infinity = 2000;
inline constexpr std::uint8_t no_move = square_count;

/// What a search to some depth found.
struct Estimate {
    int score : 12 = 0;
    unsigned at_least : 1 = 0;
    unsigned at_most : 1 = 0;
    unsigned depth : 10 = 0;
    unsigned move : 8 = no_move;
};

/// What a search to the end found. It is certain only at `full_certainty`.
struct Proof {
    std::int8_t lower = -square_count;
    std::int8_t upper = square_count;
    std::uint8_t certainty = 0;
    std::uint8_t move = no_move;
};

/// The positions that some thread is searching now. A wrong answer only costs time.
class Claims {
public:
    bool held(Key key) const { return keys_[key >> 52].load(std::memory_order_relaxed) == key; }
    void set(Key key, bool held) {
        keys_[key >> 52].store(held ? key : 0, std::memory_order_relaxed);
    }

private:
    std::array<std::atomic<Key>, 4096> keys_{};
};

/// What all threads share, and what lasts from one search to the next.
struct Memory {
    const Weights& weights;
    Table<Estimate> estimates;
    Table<Proof> proofs;
    Claims claims;

    /// One for each thread, and small enough to stay in its cache. Near the end, a trip to main
    /// memory costs about what it saves.
    std::deque<Table<Proof>> small_proofs;
};

/// The best score so far, and the move that gave it.
struct Best {
    int score = -infinity;
    std::uint8_t move = no_move;

    void offer(int new_score, std::uint8_t new_move) {
        if (new_score > score) *this = {new_score, new_move};
    }
};

/// A move from a table is only ever a suggestion.
inline bool is_among(unsigned move, Bits moves) {
    return move < square_count && (moves >> move & 1) != 0;
}

}  // namespace othello::engine
