#pragma once

#include "othello/records/record.hpp"
#include "othello/records/tokens.hpp"

namespace othello::records {

/// The moves on one line, told apart from the title, id or score around them. Between its first
/// move and the end of its game, whatever is not a move or a label is a fault.
class MoveLine {
public:
    explicit MoveLine(std::vector<Token> tokens);

    int moves = 0;              ///< The number of moves, including mistyped ones.
    bool may_be_title = false;  ///< The line is words with a square or two, as in "Group B2".
    bool has_heading = false;   ///< Words or the move number 1 stand before the moves.
    bool has_words = false;

    /// `record` with this line's moves added.
    Record played_after(Record record) const;

private:
    std::size_t find_first_move() const;

    std::vector<Token> tokens_;
    std::size_t first_ = 0;
};

}  // namespace othello::records
