#pragma once

#include "othello/position.hpp"
#include "shell/shell.hpp"

namespace othello::study {

/// Lets the players set up a position, beginning with `start`. `done` is called once it is popped.
void open_editor(shell::Shell& shell, const Position& start,
                 std::function<void(const Position&)> done);

}  // namespace othello::study
