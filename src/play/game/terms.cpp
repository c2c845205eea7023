#include "play/game/terms.hpp"

#include <algorithm>

namespace game {
namespace {

bool same_players(const Terms& one, const Terms& other) {
    return one.player(Side::First) == other.player(Side::First) &&
           one.player(Side::Second) == other.player(Side::Second);
}

}  // namespace

Player Terms::player(Side side) const {
    const Seat& seat = seats[side];
    if (seat.computer) return Player::computer(level, seat.name);
    if (!seat.name.empty()) return Player::named(seat.name);
    const bool both_are_unnamed = !has_names() && !has_computer();
    return Player::unnamed(both_are_unnamed && side != match_before.player_one ? 2 : 1);
}

Terms Terms::afresh() const {
    Terms next = *this;
    next.moved_for_computer = false;
    if (clock) next.clock = Clock{clock->controls};
    for (const Side side : both_sides) next.seats[side].aids = {};
    return next;
}

Match Terms::carry_score(const Match& score, const Terms& next) const {
    const Match kept = score.resized(next.match_before.length);
    if (same_players(*this, next)) return kept;
    Terms mirrored = next;
    mirrored.seats = next.seats.swapped();
    return same_players(*this, mirrored) ? kept.swapped() : Match{kept.length};
}

void Terms::swap_colors_after(const Terms& last) {
    seats = seats.swapped();
    match_before = match_before.swapped();
    if (clock && last.clock && clock->controls == last.clock->controls)
        clock = Clock{clock->controls.swapped()};
}

void Terms::correct_names(const Terms& wanted) {
    for (const Side side : both_sides) {
        const Player newcomer = wanted.player(side);
        const bool claims = player(side).is_unnamed() && newcomer != player(other(side));
        if (newcomer.is_named() && (claims || newcomer == player(side)))
            seats[side].name = wanted.seats[side].name;
    }
}

void Terms::seat_person(Side side, const std::string& name) {
    const Player person = Player::named(name);
    if (person == player(other(side)) && person != player(side)) {
        seats[other(side)].name = seats[side].name;
        seats[other(side)].computer = seats[side].computer;
    }
    seats[side].name = name;
    if (!name.empty()) seats[side].computer = false;
}

void Terms::make_way_for_computer() {
    const Side person = seats.first.computer ? Side::Second : Side::First;
    if (has_computer() && seats[person].name.empty())
        std::swap(seats.first.name, seats.second.name);
}

bool chooses_colors(const Terms& last, const Terms& next) {
    const auto is_new = [&](Side side) { return next.player(side) != last.player(side); };
    const auto gets_computer = [&](Side side) {
        return next.seats[side].computer && !last.seats[side].computer;
    };
    return std::ranges::all_of(both_sides, is_new) ||
           std::ranges::any_of(both_sides, gets_computer);
}

bool breaks_fair_match(const Match& score, Terms agreed, const Terms& wanted) {
    if (score.decided()) return wanted.match_before.length > score.length;
    agreed.correct_names(wanted);
    return !wanted.fair || !same_players(wanted, agreed) ||
           wanted.match_before.length < score.length;
}

Scoreboard Scoreboard::at_rest() const {
    Scoreboard copy = *this;
    copy.clock.reset();
    copy.clock_runs = false;
    copy.threats = false;
    for (const Side side : both_sides) copy.seats[side].computer = false;
    return copy;
}

}  // namespace game
