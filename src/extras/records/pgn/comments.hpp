#pragma once

#include <optional>
#include <string_view>

#include "play/game/notes.hpp"
#include "play/game/value.hpp"

/// PGN comments in braces: a move's tags, each as [%name value], and then a line of text.
namespace pgn {

inline constexpr std::size_t max_comment_bytes = 65'536;

/// The comment tag that holds a move's value, from the first side's point of view.
inline constexpr const char* value_tag = "eval";

/// A value as "+4", or as "+100#5" for an end that is forced in five plies.
std::string value_text(game::Value value);
std::optional<game::Value> parse_value(std::string_view words);

/// Removes the tags from the front of a comment.
std::vector<game::Tag> take_comment_tags(std::string_view& words);

/// The text that a comment adds to the line before it, if it begins with the sign for that, [%+].
std::optional<std::string> continuation_in(std::string_view words);

/// Joins a comment's lines with spaces, since line breaks inside braces are only wrapping.
std::string unwrapped(std::string_view words);

/// Adds `words` to a comment's last line. Returns false if the length limit cut them.
bool extend_line(std::string& comment, std::string_view words);

/// Adds `words` to a comment, on a new line. Returns false if the length limit cut them.
bool add_lines(std::string& comment, std::string_view words);

/// Writes tags and a comment, each line in its own braces. PGN has no escapes, so a line that
/// contains a brace is written after a semicolon instead. A long line goes on in further comments
/// that begin with [%+], and so does text that would be taken for a tag or lose its outer spaces.
void append_comment(std::string& lines, const std::vector<game::Tag>& tags,
                    std::string_view comment);

}  // namespace pgn
