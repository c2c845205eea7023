#pragma once

#include <string>

#include "play/game/terms.hpp"

namespace two_player {

/// Reads "MIN" or "MIN+SEC", in which a number may have its unit: "5 min + 3 s", "30 s".
std::optional<game::TimeControl> parse_time_control(std::string_view text);
std::string to_string(game::TimeControl control);

/// A clock's time as "4:59" or "1:02:03". It rounds up, so that 0:00 means that time is up.
std::string clock_face(base::Duration left);

/// As "4 minutes 5 seconds". A screen reader would speak "4:05" as a time of day.
std::string spoken_time(base::Duration left);

/// How long until a running clock shows another second.
inline base::Duration until_face_changes(base::Duration left) {
    return (left - base::Duration(1)) % std::chrono::seconds(1) + base::Duration(1);
}

}  // namespace two_player
