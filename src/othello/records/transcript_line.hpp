#pragma once

#include "othello/records/record.hpp"

namespace othello::records {

/// One line of a text that has moves somewhere in it, among titles, ids, dates and scores.
class TranscriptLine {
public:
    /// Moves within links count only if `read_links` is set.
    TranscriptLine(std::string_view line, bool read_links);
    TranscriptLine(const TranscriptLine&) = delete;
    TranscriptLine& operator=(const TranscriptLine&) = delete;

    int squares() const { return squares_; }

    /// Whether its squares could be mere words, as in "Group B2" or "U12".
    bool may_be_title() const;
    bool begins_with_text() const { return !words_.empty() && words_.front().kind == Kind::Text; }

    /// Whether text or the move number 1 stands before the moves, as at the start of a game.
    bool has_heading() const;

    /// `record` with this line's moves added.
    Record played_after(Record record) const;

private:
    enum class Kind {
        Text,
        Label,  ///< A number or a colour, which says nothing new.
        Pass,
        Doubtful,  ///< Such as z9: a mistyped move among moves, and text among text.
        Moves,     ///< Perhaps with a fault in them.
    };
    struct Word {
        std::string_view text;
        Kind kind;
        int squares;
    };

    static Word classify(std::string_view word);
    std::size_t find_first_move() const;

    std::string text_;
    std::vector<Word> words_;
    std::size_t first_ = 0;
    int squares_ = 0;
};

}  // namespace othello::records
