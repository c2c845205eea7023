#pragma once

#include "play/game/rules.hpp"

namespace game {

inline constexpr int max_match_length = 1000;

/// The running score of two players, kept under the colours they have now.
struct Match {
    int length = 0;  ///< The games agreed on; 0 if the players simply go on.
    PerSide<int> wins;
    int draws = 0;
    PerSide<int> tie_break;
    Side player_one = Side::First;  ///< The side of "Player 1", if neither gave a name.

    int played() const { return wins.first + wins.second + draws; }
    bool over() const { return length > 0 && played() >= length; }

    /// Whether the match is over, or its leader cannot be caught.
    bool decided() const;

    /// Who is ahead on games, or else on the tie-break.
    std::optional<Side> leader() const;

    Match after(const Outcome& outcome, PerSide<int> points) const;
    Match swapped() const;

    /// The score that the next game begins with, if it is part of a match of this length. A match
    /// that is under way keeps its score.
    Match resized(int new_length) const;

    bool operator==(const Match&) const = default;
};

}  // namespace game
