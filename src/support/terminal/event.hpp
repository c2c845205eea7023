#pragma once

#include <string>
#include <string_view>

#include "support/terminal/geometry.hpp"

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
    Paste,
    EndOfInput,  ///< Ctrl-D.
    Redraw,      ///< The window changed, or work is done; nobody pressed anything.
    Suspend,     ///< Ctrl-Z.
    Leave,       ///< Ctrl-C, a signal to end, or a closed window.
};

/// The size limit of a paste. A longer paste is cut one byte past it, so that it can be refused.
inline constexpr std::size_t max_paste_bytes = 1 << 20;

struct Event {
    Key key = Key::Redraw;
    char character = 0;  ///< One byte of UTF-8.
    Point where;
    std::string text;  ///< All of a paste.

    /// One step the way an arrow key points, or no step for any other key.
    Point arrow() const {
        return {(key == Key::Right) - (key == Key::Left), (key == Key::Down) - (key == Key::Up)};
    }
    bool is_typing() const {
        return key == Key::Character || key == Key::Backspace || key == Key::ClearLine;
    }

    /// Whether the event edits or submits a prompt that holds `line`.
    bool edits(std::string_view line) const {
        return is_typing() || (key == Key::Enter && !line.empty());
    }
    bool is_arrow() const { return arrow() != Point{}; }
};

}  // namespace terminal
