#pragma once

namespace onitama {

inline constexpr int board_size = 5;

/// A place on the board, from (0, 0) at the top left, where Blue starts. It also serves as a
/// card's offset, in which forward is a negative row and right a positive column.
struct Position {
    int row = 0;
    int column = 0;

    constexpr bool on_board() const {
        return row >= 0 && row < board_size && column >= 0 && column < board_size;
    }
    constexpr bool operator==(const Position&) const = default;
};

}  // namespace onitama
