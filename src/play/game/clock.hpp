#pragma once

#include "play/game/side.hpp"
#include "support/base/time.hpp"

namespace game {

using base::Duration;

/// From here on a player is warned.
inline constexpr Duration low_time = std::chrono::seconds(10);

struct TimeControl {
    Duration initial{};
    Duration increment{};

    bool operator==(const TimeControl&) const = default;
};

/// Both players' time. It is only told how much has passed, and never looks for itself.
struct Clock {
    PerSide<TimeControl> controls;
    PerSide<Duration> left{controls.first.initial, controls.second.initial};
    std::size_t first_ply = 0;  ///< The move made here starts the clock.

    bool operator==(const Clock&) const = default;
};

}  // namespace game
