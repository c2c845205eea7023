#pragma once

#include <memory>

#include "support/terminal/process.hpp"
#include "support/terminal/terminal.hpp"

namespace terminal {

/// Takes over the screen until the result is destroyed. Null if TERM names no terminal that can
/// move its cursor.
std::unique_ptr<Terminal> open_curses(Process& process, bool ascii);

}  // namespace terminal
