#include "othello/engine/patterns.hpp"

#include <set>

#include "othello/notation.hpp"

namespace othello::engine {

Square transformed(Square square, int symmetry) {
    const int row = symmetry & 1 ? 7 - square.row() : square.row();
    const int column = symmetry & 2 ? 7 - square.column() : square.column();
    return Square(symmetry & 4 ? column * board_size + row : row * board_size + column);
}

const Patterns& Patterns::get() {
    static const Patterns patterns;  // Built on first use, so two people at play never pay for it.
    return patterns;
}

Patterns::Patterns() {
    int group = 0;
    int start = 0;
    for (const auto shape : shapes) {
        std::set<Bits> covered;
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            Bits squares = 0;
            for (const Move square : parse_moves(shape))
                squares |= transformed(*square, symmetry).bit();
            if (!covered.insert(squares).second) continue;
            starts_.at(group) = start;
            add_group(group++, shape, symmetry);
        }
        start += arrangements(shape);
    }
}

void Patterns::add_group(int group, std::string_view shape, int symmetry) {
    int digit = 1;
    for (const Move listed : parse_moves(shape)) {
        const Square square = transformed(*listed, symmetry);
        for (int discs = 0; discs < 256; ++discs) {
            if (discs >> square.column() & 1) row_codes_[square.row()][discs][group] += digit;
        }
        digit *= 3;
    }
}

}  // namespace othello::engine
