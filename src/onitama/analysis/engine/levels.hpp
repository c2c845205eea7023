#pragma once

#include "extras/analysis/limits.hpp"

namespace onitama::engine {

/// How a level from 1 to 10 searches. It plays the same for the same seed, whatever came before.
analysis::Limits level_limits(int level, std::optional<analysis::TimeLeft> clock);

}  // namespace onitama::engine
