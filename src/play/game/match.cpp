#include "play/game/match.hpp"

#include <utility>

namespace game {

bool Match::decided() const {
    if (length == 0 || played() == 0) return false;
    const int games_left = length - played();
    const Side ahead = leader().value_or(Side::First);
    const int games_ahead = wins[ahead] - wins[other(ahead)];
    const int points_ahead = tie_break[ahead] - tie_break[other(ahead)];
    const int points_left = games_left * (tie_break.first + tie_break.second) / played();
    return over() || std::pair(games_ahead, points_ahead) > std::pair(games_left, points_left);
}

Match Match::resized(int new_length) const {
    Match next = *this;
    next.length = new_length;
    const bool begins_match = length == 0 && new_length > 0;
    return over() || begins_match || next.over() ? Match{new_length} : next;
}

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
