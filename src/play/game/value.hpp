#pragma once

#include <vector>

namespace game {

enum class Phase { Opening, Middle, End };

/// What a move is worth to the player who makes it.
struct Value {
    static constexpr int per_unit = 100;

    int score = 0;  ///< In hundredths of whatever the game counts, such as discs.
    bool exact = false;
    int plies = 0;  ///< The length of a forced win or loss, in a game that counts it.

    /// The score in whole units, rounded to the nearest.
    int units() const { return (score + (score < 0 ? -per_unit : per_unit) / 2) / per_unit; }
    bool operator==(const Value&) const = default;
};

/// A move, the best play that follows it, and where that leads.
template <class G>
struct Line {
    std::vector<typename G::Move> moves;
    Value value;
};

}  // namespace game
