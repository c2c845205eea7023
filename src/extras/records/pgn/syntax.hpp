#pragma once

#include <optional>
#include <string_view>

#include "play/game/game.hpp"

/// Portable Game Notation, apart from the moves, which are each game's own.
namespace pgn {

struct Piece {
    enum class Kind { Nothing, Tag, Word, Mark, Comment, UnclosedComment, Open, Close };

    Kind kind = Kind::Nothing;
    std::string_view text;  ///< For a comment, without its braces.
};

/// Removes the next piece from a text that is not empty. A tag is left there for `take_tag`.
Piece take_piece(std::string_view& rest);

bool is_tag_name(std::string_view name);
bool begins_tag(std::string_view text);
game::Tag take_tag(std::string_view& rest);

/// A tag as [Name "value"], with a newline.
std::string tag_line(std::string_view name, std::string_view value);

/// The number of a mark such as "!?", "+-" or "$14".
std::optional<int> mark_number(std::string_view word);

/// Marks as they follow a move: a sign such as "!?" for the first that judges the move, and " $14"
/// for others.
std::string marks_text(const std::vector<int>& marks);

/// Reads 1-0, 0-1 and 1/2-1/2.
std::optional<game::Result> parse_result(std::string_view word);

/// The result as "34-30", or "1-0" without a score, or "*" without a result.
std::string result_text(const std::optional<game::Result>& result);

/// The value of the Termination tag. Empty for a game that was played out.
std::string_view termination_of(game::Outcome::Reason reason);

/// How one side came to lose before the end, if a Termination tag tells.
std::optional<game::Outcome::Reason> early_loss_in(std::string_view termination);

/// Throws once brackets are nested deeper than the limit.
void check_depth(int depth);

/// Adds a piece, on a new line if this one would pass 79 columns.
void append_wrapped(std::string& lines, std::string_view gap, const std::string& piece);

}  // namespace pgn
