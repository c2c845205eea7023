#pragma once

#include <memory>

#include "support/terminal/canvas.hpp"
#include "support/terminal/event.hpp"
#include "support/terminal/process.hpp"

namespace terminal {

/// A full-screen terminal: ncurses in the game, a script in the tests.
class Terminal {
public:
    virtual ~Terminal() = default;
    virtual Size size() const = 0;
    virtual Look look() const = 0;
    virtual base::Time now() const = 0;
    virtual void show(const Canvas& canvas) = 0;

    /// The next event, or nothing if the time runs out first.
    virtual std::optional<Event> wait(base::Timeout timeout) = 0;

    /// Hands the screen back and stops the program. Returns when it is continued.
    virtual void suspend() = 0;
};

/// Opens the full screen, which lasts until the Terminal is destroyed. Returns null if TERM names
/// no terminal that can move its cursor.
std::unique_ptr<Terminal> open_curses(Process& process, bool ascii);

}  // namespace terminal
