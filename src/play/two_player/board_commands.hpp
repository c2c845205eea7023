#pragma once

#include "play/two_player/view.hpp"

/// The commands that every mode with a board has.
namespace two_player {

struct BoardFacts {
    Description description;
    game::Scoreboard scoreboard;
    shell::Status status;
    bool no_moves_left;
    int board_size;
};

/// The commands that describe the board or turn it round. `facts` is called when one runs.
shell::Commands board_commands(shell::Shell& shell, const std::function<BoardFacts()>& facts);

/// The `board` command, which prints the diagram, or says what is in a row, column or square.
shell::Command board_command(shell::Shell& shell, const std::function<BoardFacts()>& facts);

/// These read the N of `undo N`, which is 1 if left out, and of `go N`. They throw base::Refusal.
int parse_count(std::string_view argument);
std::size_t parse_move_number(std::string_view argument, std::size_t last);

}  // namespace two_player
