#pragma once

#include <vector>

#include "base/time.hpp"
#include "play/table/game.hpp"

namespace play {

using base::Duration;

/// From here on a player is warned.
inline constexpr Duration low_time = std::chrono::seconds(10);

struct TimeControl {
    Duration initial{};
    Duration increment{};

    bool operator==(const TimeControl&) const = default;
};

/// Reads "MIN" or "MIN+SEC".
std::optional<TimeControl> parse_time_control(std::string_view text);

/// As "4:59" or "1:02:03". It rounds up, so that 0:00 means a fallen flag.
std::string clock_face(Duration left);

/// Both players' time. It is only told how much has passed, and never looks for itself.
struct Clock {
    PerSide<TimeControl> controls;
    PerSide<Duration> left;
    std::vector<PerSide<Duration>> readings;  ///< As each position of the history arose.
    std::size_t first_ply = 0;                ///< The move made here starts the clock.

    /// Full time for both, to start with the next move of `game`.
    static Clock set(const PerSide<TimeControl>& controls, const Game& game);

    /// Accounts for the moves that `game` has just been given, from `ply` on.
    void press(const Game& game, std::size_t ply);
};

}  // namespace play
