#include "game/terms.hpp"

namespace game {

Terms Terms::afresh(bool swap_colors) const {
    Terms next = *this;
    if (swap_colors) next.seats = seats.swapped();
    if (swap_colors) next.earlier = earlier.swapped();
    if (clock) next.clock = Clock{swap_colors ? clock->controls.swapped() : clock->controls};
    for (const Side side : both_sides) next.seats[side].aids = {};
    return next;
}

}  // namespace game
