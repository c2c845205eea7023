#pragma once

#include "othello/color.hpp"
#include "othello/square.hpp"

namespace othello {

enum class Cell : std::uint8_t { Empty, Black, White };

constexpr Cell cell_of(Color color) { return color == Color::Black ? Cell::Black : Cell::White; }

/// The 8x8 grid, kept as one bit per square for each colour. It knows no rules.
class Board {
public:
    /// An empty board.
    constexpr Board() = default;

    /// The four discs that a game starts with.
    static constexpr Board standard() {
        Board board;
        board.set(*Square::at(3, 3), Cell::White);
        board.set(*Square::at(3, 4), Cell::Black);
        board.set(*Square::at(4, 3), Cell::Black);
        board.set(*Square::at(4, 4), Cell::White);
        return board;
    }

    Cell at(Square square) const {
        if (discs(Color::Black).contains(square)) return Cell::Black;
        return discs(Color::White).contains(square) ? Cell::White : Cell::Empty;
    }

    constexpr void set(Square square, Cell cell) {
        black_ &= ~square.bit();
        white_ &= ~square.bit();
        if (cell == Cell::Black) black_ |= square.bit();
        if (cell == Cell::White) white_ |= square.bit();
    }

    /// Gives all of `squares` to `color`, whatever stood there.
    void place(SquareSet squares, Color color) {
        (color == Color::Black ? black_ : white_) |= squares.bits();
        (color == Color::Black ? white_ : black_) &= ~squares.bits();
    }

    SquareSet discs(Color color) const {
        return SquareSet(color == Color::Black ? black_ : white_);
    }
    SquareSet empties() const { return SquareSet(~(black_ | white_)); }
    int count(Color color) const { return discs(color).size(); }
    bool operator==(const Board&) const = default;

private:
    std::uint64_t black_ = 0;
    std::uint64_t white_ = 0;
};

}  // namespace othello
