#pragma once

#include "play/two_player/view.hpp"

/// The commands that only say something about a board, or turn it.
namespace two_player {

struct BoardFacts {
    Description description;
    game::Scoreboard scoreboard;
    shell::Status status;
    bool no_moves_left;
    int board_size;
};

/// `facts` is asked only when a command runs.
shell::Commands board_commands(shell::Shell& shell, const std::function<BoardFacts()>& facts);

/// `board` alone: the diagram, or in words a row, a column or a square.
shell::Command board_command(shell::Shell& shell, const std::function<BoardFacts()>& facts);

/// What puzzles and lessons have in common: `hint`, `solution`, and `next` with its own summary.
shell::Commands exercise_commands(const std::function<void()>& nudge,
                                  const std::function<void()>& reveal,
                                  const std::function<void()>& next, const std::string& summary);

bool is_pass_word(std::string_view line);

}  // namespace two_player
