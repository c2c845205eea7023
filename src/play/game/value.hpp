#pragma once

#include <vector>

namespace game {

enum class Phase { Opening, Middle, End };

/// What a move is worth to the player who makes it.
struct Value {
    static constexpr int per_unit = 100;

    int score = 0;  ///< In hundredths of whatever the game counts, such as discs.
    bool exact = false;
    int plies = 0;  ///< To the end, in a game that counts how fast a forced win or loss comes.

    /// Rounded to the nearest.
    int units() const { return (score + (score < 0 ? -per_unit : per_unit) / 2) / per_unit; }
    bool operator==(const Value&) const = default;
};

/// A move, the best play that follows it, and where that leads.
template <class G>
struct Line {
    std::vector<typename G::Move> moves;
    Value value;
};

/// How hard a move has been looked at.
enum class Scrutiny {
    Rough,     ///< A first impression.
    Thorough,  ///< As every move of a review is.
    Checked,   ///< Much deeper again, before a move is blamed.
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
