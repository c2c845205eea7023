#include "game/match.hpp"

#include <utility>

namespace game {

std::optional<Side> Match::leader() const {
    const std::pair first{wins.first, tie_break.first};
    const std::pair second{wins.second, tie_break.second};
    if (first == second) return std::nullopt;
    return first > second ? Side::First : Side::Second;
}

Match Match::after(const Outcome& outcome, PerSide<int> points) const {
    Match next = *this;
    ++(outcome.winner ? next.wins[*outcome.winner] : next.draws);
    for (const Side side : both_sides) next.tie_break[side] += points[side];
    return next;
}

Match Match::swapped() const {
    return {length, wins.swapped(), draws, tie_break.swapped(), other(player_one)};
}

}  // namespace game
