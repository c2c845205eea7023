#pragma once

#include <array>
#include <vector>

namespace game {

enum class Phase { Opening, Middle, End };
inline constexpr std::array all_phases{Phase::Opening, Phase::Middle, Phase::End};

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

/// A move that was played, beside the best that there was.
template <class G>
struct Rating {
    Line<G> played;
    Line<G> best;
    bool rough = false;  ///< A first impression, until there is time for better.
};

}  // namespace game
