#pragma once

#include "othello/notation.hpp"

namespace othello::records {

struct Token {
    enum class Kind {
        Square,
        Pass,
        Label,  ///< A number or a colour, which says nothing that the moves do not.
        Slip,   ///< A mistyped move: z9, cl, f5d6x.
        Word,
    };

    Kind kind;
    std::string_view text;  ///< For a slip, the whole of what was written without a break.
    Move move;
    int glued = 0;  ///< How many squares are written together from this one on.
    char before =
        0;  ///< The punctuation since the token before, or a blank; 0 if there is neither.

    char separator = 0;  ///< The tab, comma, semicolon or bar before it. Two blanks count as a bar.

    bool looks_like_move() const { return kind != Kind::Label && kind != Kind::Word; }
};

/// Cuts a normalised line into tokens, which point into it. With `numeric`, 56 is f5.
std::vector<Token> scan(std::string_view line, bool numeric = false);

/// The square that `word` begins with, as a letter and a digit.
inline std::optional<Square> leading_square(std::string_view word) {
    if (word.size() < 2 || word[0] < 'A') return std::nullopt;
    return Square::at(word[1] - '1', (word[0] | ' ') - 'a');
}

/// Whether `word` is a square or pass, or several with nothing between.
bool is_all_moves(std::string_view word);

/// The colour that a word names, in any of the usual ways.
std::optional<Color> color_named(std::string_view word);

}  // namespace othello::records
