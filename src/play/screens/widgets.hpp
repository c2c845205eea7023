#pragma once

#include "play/session/session.hpp"
#include "terminal/canvas.hpp"

namespace play {

/// Colours by role. Ordinary text keeps the theme's own, so it reads on light and dark alike.
namespace styles {
inline constexpr terminal::Style strong{.bold = true};
inline constexpr terminal::Style quiet{.ink = {244, -1}};
inline constexpr terminal::Style selected{.bold = true, .reverse = true};
// Reversed, so that they stand out without colour too.
inline constexpr terminal::Style alert{{220, terminal::Yellow}, {16, terminal::Black}, false, true};
inline constexpr terminal::Style refusal{{124, terminal::Red}, {231, terminal::White}, false, true};
}  // namespace styles

/// Stacks messages at the bottom of `area`. If they do not fit, the later ones win.
void draw_messages(terminal::Canvas& canvas, terminal::Rect area,
                   const std::vector<Message>& messages);

/// A player's line: a pointer if it is their turn, their piece, their name and `figure`.
void draw_player(terminal::Canvas& canvas, terminal::Rect area, const Contest& contest, Side side,
                 const terminal::Canvas::Cell& piece, const std::string& figure);

/// Wraps `lines` and centres them in `area`.
void draw_centered(terminal::Canvas& canvas, terminal::Rect area, std::string_view lines,
                   terminal::Style style);

}  // namespace play
