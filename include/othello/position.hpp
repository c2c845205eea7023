#pragma once

#include "othello/board.hpp"

namespace othello {

/// The board and the side to move. The default is the start of a game.
struct Position {
    Board board = Board::standard();
    Color to_move = Color::Black;

    bool operator==(const Position&) const = default;
};

}  // namespace othello
