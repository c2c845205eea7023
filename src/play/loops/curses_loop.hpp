#pragma once

#include "play/screens/screen.hpp"

namespace play {

/// The curses loop: redraw, wait, handle what came, until the screen is done.
void run_screen(Screen& screen, terminal::Terminal& terminal);

}  // namespace play
