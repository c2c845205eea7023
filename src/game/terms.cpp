#include "game/terms.hpp"

namespace game {
namespace {

bool same_players(const Terms& one, const Terms& other) {
    return one.seats.first.computer == other.seats.first.computer &&
           one.seats.second.computer == other.seats.second.computer;
}

}  // namespace

Terms Terms::afresh() const {
    Terms next = *this;
    if (clock) next.clock = Clock{clock->controls};
    for (const Side side : both_sides) next.seats[side].aids = {};
    return next;
}

void Terms::swap_colors_after(const Terms& last) {
    const bool keeps_computer_color = !same_players(*this, last);
    seats = seats.swapped();
    if (keeps_computer_color) std::swap(seats.first.computer, seats.second.computer);
    earlier = earlier.swapped();
    if (clock && last.clock && clock->controls == last.clock->controls)
        clock = Clock{clock->controls.swapped()};
}

void Terms::take_names_and_marks(const Terms& other) {
    for (const Side side : both_sides) {
        seats[side].name = other.seats[side].name;
        seats[side].marks = other.seats[side].marks;
    }
    if (!fair) threats = other.threats;  // There, warnings are help that both must agree to first.
}

bool breaks_fair_match(const Match& score, const Terms& agreed, const Terms& wanted) {
    if (score.decided()) return wanted.earlier.length > score.length;
    return !wanted.fair || !same_players(wanted, agreed) || wanted.earlier.length < score.length;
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
