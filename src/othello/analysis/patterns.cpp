#include "othello/analysis/patterns.hpp"

namespace othello::coach {

SquareSet around(SquareSet squares) {
    const auto bits = squares.bits();
    const auto row = bits | (bits & 0x7f7f7f7f7f7f7f7f) << 1 | (bits & 0xfefefefefefefefe) >> 1;
    return SquareSet(row | row << 8 | row >> 8);
}

std::optional<Square> empty_corner_beside(const Board& board, Square square) {
    const SquareSet found = (around(only(square)) - only(square)) & corners & board.empties();
    return found.empty() ? std::nullopt : std::optional(*found.begin());
}

std::optional<Square> corner_exposed(const Board& board, Square move, Square better) {
    const auto corner = empty_corner_beside(board, move);
    return corner == empty_corner_beside(board, better) ? std::nullopt : corner;
}

SquareSet region_of(const Board& board, Square square) {
    for (SquareSet region = only(square);;) {
        const SquareSet grown = around(region) & board.empties();
        if (grown == region) return region;
        region = grown;
    }
}

SquareSet outside_flips(const Position& position, Square move) {
    return flips(position, move) & around(position.board.empties() - only(move));
}

SquareSet safe_moves(const Position& position) {
    constexpr SquareSet x_squares(0x0042000000004200);
    const SquareSet closed = corners - legal_moves({position.board, opponent(position.to_move)});
    const SquareSet risky = x_squares & around(corners & position.board.empties());
    SquareSet safe;
    for (const Square move : legal_moves(position) - risky) {
        if ((legal_moves(play(position, move)) & closed).empty()) safe.insert(move);
    }
    return safe;
}

bool is_unbalanced(const Board& board, Color color, SquareSet edge) {
    const SquareSet empty = edge & board.empties();
    return (board.discs(color) & edge).size() == 5 && (empty & corners).size() == 2 &&
           (empty & around(corners)).size() == 3;
}

}  // namespace othello::coach
