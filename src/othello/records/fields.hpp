#pragma once

#include "othello/records/record.hpp"

/// The values that the formats share, read in any format's spelling.
namespace othello::records {

/// Plays the moves of a word such as "f5" or "f5d6--c3". Anything else in it is a fault.
void play_word(Record& record, std::string_view word);

/// Whether `name` is a known field: a tag, column heading or label in lower case, such as "black".
/// `set_field` ignores other names, and placeholders such as "?".
bool is_field(std::string_view name);
void set_field(Fields& fields, std::string_view name, std::string_view value);

/// Takes a result in any spelling. A bare number is Black's margin only if `as_margin`.
void set_result(Fields& fields, std::string_view value, bool as_margin);

/// Whether `name` labels a remark, whose text is never read as moves.
bool is_remark(std::string_view name);

/// Reads 34-30, 1-0 and 1/2-1/2.
std::optional<Result> parse_score(std::string_view value);

/// Reads the tags that say how the game was played: its variant, clocks and ending.
void settle_tags(Record& record);

/// The value of the tag `name`, or an empty string if there is no such tag.
std::string tag_value(const Fields& fields, std::string_view name);

/// The record's tags, with those for its variant, clocks and ending added.
std::vector<game::Tag> tags_to_write(const Record& record);

void refuse_anti_othello(Record& record);

/// The characters that are percent-coded in GGF, which has no escapes.
inline constexpr std::string_view ggf_specials = "%[]\\;";

}  // namespace othello::records
