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

/// How deeply a move has been searched.
enum class Scrutiny {
    Rough,     ///< A quick search, for a first impression.
    Thorough,  ///< The search that every move of a review gets.
    Checked,   ///< A much deeper search, before a move is blamed.
};

/// A move that was played, beside the best that there was.
template <class G>
struct Rating {
    Line<G> played;
    Line<G> best;
    Scrutiny scrutiny = Scrutiny::Thorough;
    int depth = 0;

    bool is_exact() const { return played.value.exact && best.value.exact; }
};

}  // namespace game
