#pragma once

#include "support/terminal/canvas.hpp"

namespace shell {

/// Colours by role. Ordinary text keeps the theme's own, so it reads on light and dark alike.
namespace styles {
inline constexpr terminal::Style strong{.bold = true};
inline constexpr terminal::Style quiet{.ink = {244, -1}};
inline constexpr terminal::Style selected{.bold = true, .reverse = true};
// Reversed, so that they stand out without colour too.
inline constexpr terminal::Style alert{{220, terminal::Yellow}, {16, terminal::Black}, false, true};
inline constexpr terminal::Style refusal{{124, terminal::Red}, {231, terminal::White}, false, true};
}  // namespace styles

enum class Scale { Compact, Normal, Large };

/// The part of the terminal that is used. The title has its first row, and the prompt and the line
/// of help have its last two.
struct Frame {
    terminal::Rect area;
    Scale scale = Scale::Normal;

    /// The frame for a window. Empty if the window is smaller than `smallest`.
    static std::optional<Frame> within(terminal::Size window, terminal::Size smallest);

    /// The area without its margins at the sides.
    terminal::Rect text_area() const;

    /// The area between the title and the prompt.
    terminal::Rect body() const;

    /// The area between a board and the prompt.
    terminal::Rect message_area() const;
};

/// Wraps `lines` and centres them in `area`.
void draw_centered(terminal::Canvas& canvas, terminal::Rect area, std::string_view lines,
                   terminal::Style style);

}  // namespace shell
