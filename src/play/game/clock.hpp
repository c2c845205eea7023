#pragma once

#include "play/game/side.hpp"
#include "support/base/time.hpp"

namespace game {

using base::Duration;

/// A player with this little time left is warned.
inline constexpr Duration low_time = std::chrono::seconds(10);

struct TimeControl {
    Duration initial{};
    Duration increment{};

    bool operator==(const TimeControl&) const = default;
};

/// Both players' time. It never reads the system's clock: the arbiter charges time to it.
struct Clock {
    PerSide<TimeControl> controls;
    PerSide<Duration> left{controls.first.initial, controls.second.initial};
    std::size_t first_ply = 0;  ///< The clock starts once the move at this ply is made.

    bool operator==(const Clock&) const = default;
};

}  // namespace game
