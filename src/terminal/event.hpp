#pragma once

#include <string_view>

#include "terminal/geometry.hpp"

namespace terminal {

enum class Key {
    Character,
    Enter,
    Backspace,
    ClearLine,
    Escape,
    Tab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Click,
    EndOfInput,  ///< Ctrl-D.
    Redraw,      ///< The window changed, or work is done; nobody pressed anything.
    Leave,       ///< Ctrl-C, a signal to end, or a closed window.
};

struct Event {
    Key key = Key::Redraw;
    char character = 0;  ///< One byte of UTF-8.
    Point where;

    /// One step the way an arrow key points, or no step for any other key.
    Point arrow() const {
        return {(key == Key::Right) - (key == Key::Left), (key == Key::Down) - (key == Key::Up)};
    }
    bool is_typing() const {
        return key == Key::Character || key == Key::Backspace || key == Key::ClearLine;
    }

    /// Whether it is meant for a prompt that holds `line`.
    bool edits(std::string_view line) const {
        return is_typing() || (key == Key::Enter && !line.empty());
    }
    bool is_arrow() const { return arrow() != Point{}; }
};

}  // namespace terminal
