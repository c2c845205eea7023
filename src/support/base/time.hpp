#pragma once

#include <chrono>
#include <optional>

namespace base {

using Duration = std::chrono::milliseconds;

/// A moment, as the time that the program has been running.
using Time = Duration;

/// How long to wait; empty means for ever.
using Timeout = std::optional<Duration>;

}  // namespace base
