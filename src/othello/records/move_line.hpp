#pragma once

#include "othello/records/record.hpp"
#include "othello/records/tokens.hpp"

namespace othello::records {

/// The moves on one line, told apart from the title, id or score around them. Between its first
/// move and the end of its game, whatever is not a move or a label is a fault.
class MoveLine {
public:
    explicit MoveLine(std::vector<Token> tokens);

    /// With its slips.
    int moves() const { return moves_; }

    /// Whether it is words with a square or two among them, as in "Group B2".
    bool may_be_title() const { return may_be_title_; }

    /// Whether words or the move number 1 stand before the moves, as at the start of a game.
    bool has_heading() const { return has_heading_; }

    bool has_words() const;

    /// `record` with this line's moves added.
    Record played_after(Record record) const;

private:
    void mark_slips();
    std::size_t find_first_move() const;

    std::vector<Token> tokens_;
    std::size_t first_ = 0;
    int moves_ = 0;
    bool may_be_title_ = false;
    bool has_heading_ = false;
};

}  // namespace othello::records
