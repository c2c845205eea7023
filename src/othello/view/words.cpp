#include "othello/view/words.hpp"

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::view::words {

using text::tr;

std::string squares(SquareSet squares) {
    std::vector<std::string> names;
    for (const Square square : squares) names.push_back(to_string(square));
    return text::join(names, " ");
}

std::string count(const Board& board) {
    return tr("Black {}, White {}.", board.count(Color::Black), board.count(Color::White));
}

std::string not_a_square(std::string_view typed) {
    return tr("{} is not a square. Type a1 to h8, or help.", text::excerpt(typed));
}

std::string cell(Cell cell) {
    return cell == Cell::Empty ? tr("empty")
                               : color_name(cell == Cell::Black ? Color::Black : Color::White);
}

std::string refusal(MoveError reason, Move move, const Board& board) {
    switch (reason) {
        case MoveError::Occupied:
            return tr("{} is occupied. {} has a disc there.", to_string(*move),
                      cell(board.at(*move)));
        case MoveError::FlipsNothing: return tr("{} flips no disc.", to_string(*move));
        case MoveError::GameOver:
            return tr("{} comes after the end of the game.", to_string(*move));
        case MoveError::MoveAvailable: break;
    }
    return tr("You have a legal move, so you cannot pass. Passes are automatic.");
}

}  // namespace othello::view::words
