#include "extras/analysis/limits.hpp"

#include <algorithm>

namespace analysis {

using base::Duration;

void TimeLeft::spend(Duration time) {
    left -= time;
    if (left <= Duration() && moves_owed == 0 && period_moves > 0) {
        left += period;
        moves_owed = period_moves;
    }
    if (moves_owed == 1) {
        left = period;
        moves_owed = period_moves;
    } else if (moves_owed > 1) {
        --moves_owed;
    }
    left = std::max(left, Duration()) + increment;
}

Limits within_budget(Limits limits, const TimeLeft& clock, int hard_moves, int moves_left) {
    // What a move costs beside its search: saving it, or passing it to another program.
    constexpr Duration overhead(15);
    const int moves =
        std::max(1, clock.moves_owed > 0 ? std::min(clock.moves_owed, moves_left) : hard_moves);
    const bool refills =
        clock.moves_owed > 0 || clock.period_moves > 0 || clock.increment >= overhead;
    const Duration period_share = clock.period_moves > 0 && clock.moves_owed == 0
                                      ? clock.period / clock.period_moves
                                      : Duration();
    const Duration usable =
        std::max(Duration(), (clock.left + period_share) * 19 / 20 -
                                 overhead * (refills ? 2 + clock.moves_owed : 2 + moves_left));
    const Duration share = std::min(usable, clock.left / moves + clock.increment + period_share);

    // An iteration may overrun the move's share, unless unused time is lost after this move.
    const bool use_or_lose = moves == 1 || period_share >= share / 2;
    const Duration most =
        use_or_lose ? share : std::min(share * 5 / 2, std::max(share, usable / 2));
    limits.time = std::min(limits.time.value_or(most), most);
    if (!use_or_lose) limits.enough = share * 3 / 5;
    return limits;
}

}  // namespace analysis
