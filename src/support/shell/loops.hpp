#pragma once

#include "support/shell/shell.hpp"
#include "support/terminal/process.hpp"
#include "support/terminal/terminal.hpp"

namespace shell {

/// The curses loop: redraw, wait, handle what came, until the players leave.
void run_screen(Shell& shell, terminal::Terminal& terminal);

/// The plain loop: the same game in lines of text, for pipes and screen readers.
void run_plain(Shell& shell, terminal::Process& process);

/// Writes lines to standard output, unless there are none.
void print(const std::string& lines);

}  // namespace shell
