#pragma once

#include <optional>
#include <string_view>

#include "play/game/notes.hpp"

/// Portable Game Notation, apart from the moves, which are each game's own.
namespace pgn {

struct Piece {
    enum class Kind { Nothing, Tag, Word, Mark, Comment, UnclosedComment, Open, Close };

    Kind kind = Kind::Nothing;
    std::string_view text;  ///< A comment's is without its braces.
};

/// Removes the next piece from a text that is not empty. A tag is left there for `take_tag`.
Piece take_piece(std::string_view& rest);

bool is_tag_name(std::string_view name);
bool begins_tag(std::string_view text);
game::Tag take_tag(std::string_view& rest);

/// On a line of its own.
std::string tag_line(std::string_view name, std::string_view value);

/// The number of a mark such as "!?", "+-" or "$14".
std::optional<int> mark_number(std::string_view word);

/// As it follows a move: a sign for the six that judge the move, and otherwise as " $14".
std::string marks_text(const std::vector<int>& marks);

/// Throws once brackets are nested deeper than the limit.
void check_depth(int depth);

/// Adds a piece, on a new line if this one would pass 79 columns.
void append_wrapped(std::string& lines, std::string_view gap, const std::string& piece);

}  // namespace pgn
