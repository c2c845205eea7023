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
    static Board standard();

    Cell at(Square square) const;
    void set(Square square, Cell cell);

    /// Gives all of `squares` to `color`, whatever stood there.
    void place(SquareSet squares, Color color);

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
