#pragma once

#include <string>

#include "base/time.hpp"
#include "game/side.hpp"

namespace game {

using base::Duration;

/// From here on a player is warned.
inline constexpr Duration low_time = std::chrono::seconds(10);

struct TimeControl {
    Duration initial{};
    Duration increment{};

    bool operator==(const TimeControl&) const = default;
};

/// Reads "MIN" or "MIN+SEC", and writes it again.
std::optional<TimeControl> parse_time_control(std::string_view text);
std::string to_string(TimeControl control);

/// As "4:59" or "1:02:03". It rounds up, so that 0:00 means a fallen flag.
std::string clock_face(Duration left);

/// How long a running clock goes on showing the same.
inline Duration until_face_changes(Duration left) {
    return (left - Duration(1)) % std::chrono::seconds(1) + Duration(1);
}

/// Both players' time. It is only told how much has passed, and never looks for itself.
struct Clock {
    PerSide<TimeControl> controls;
    PerSide<Duration> left{controls.first.initial, controls.second.initial};
    std::size_t first_ply = 0;  ///< The move made here starts the clock.
};

}  // namespace game
