#include "othello/board.hpp"

namespace othello {

Board Board::standard() {
    Board board;
    board.set(*Square::at(3, 3), Cell::White);
    board.set(*Square::at(3, 4), Cell::Black);
    board.set(*Square::at(4, 3), Cell::Black);
    board.set(*Square::at(4, 4), Cell::White);
    return board;
}

Cell Board::at(Square square) const {
    if (discs(Color::Black).contains(square)) return Cell::Black;
    return discs(Color::White).contains(square) ? Cell::White : Cell::Empty;
}

void Board::set(Square square, Cell cell) {
    black_ &= ~square.bit();
    white_ &= ~square.bit();
    if (cell == Cell::Black) black_ |= square.bit();
    if (cell == Cell::White) white_ |= square.bit();
}

void Board::place(SquareSet squares, Color color) {
    (color == Color::Black ? black_ : white_) |= squares.bits();
    (color == Color::Black ? white_ : black_) &= ~squares.bits();
}

}  // namespace othello
