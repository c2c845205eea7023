#pragma once

#include "terminal/terminal.hpp"

namespace play {

/// Anything that fills the terminal. It draws its state and changes it on events, and never
/// touches curses itself.
class Screen {
public:
    virtual ~Screen() = default;
    virtual void draw(terminal::Canvas& canvas) const = 0;
    virtual void handle(const terminal::Event& event, terminal::Size size) = 0;
    virtual bool done() const = 0;

    /// For a screen that changes with time: it is told the time after every wait, and says how
    /// long the next may be.
    virtual void tick(base::Time) {}
    virtual base::Timeout patience() const { return std::nullopt; }
};

}  // namespace play
