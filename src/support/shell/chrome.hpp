#pragma once

#include "support/shell/mode.hpp"
#include "support/shell/prompt.hpp"

/// What surrounds every mode on the full screen.
namespace shell {

/// Draws the title and caption, the messages, the prompt and the line of help.
void draw_chrome(terminal::Canvas& canvas, const Frame& frame, const std::string& title,
                 const Status& status, const Message& reply, const Prompt& prompt);

/// The command of the bottom line that is at `point`, if one is.
std::optional<std::string> offer_at(terminal::Point point, const Frame& frame,
                                    const Status& status);

}  // namespace shell
