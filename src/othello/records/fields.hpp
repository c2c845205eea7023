#pragma once

#include "othello/records/record.hpp"

/// The values that the formats share, read in any format's spelling.
namespace othello::records {

inline constexpr std::size_t max_field_bytes = 1024;

/// Whether `value` is within the limit. If not, the record fails.
bool fits(Record& record, std::string_view value);

/// Plays the moves of a word such as "f5" or "f5d6--c3". Whatever else is in it fails the record.
void play_word(Record& record, std::string_view word);

/// A tag, a heading or a label in lower case, such as "black" or "tournament". `set_field` ignores
/// those that are no field, and placeholders such as "?".
bool is_field(std::string_view name);
void set_field(Fields& fields, std::string_view name, std::string_view value);

/// Takes a result in any spelling. A bare number is Black's margin only if `as_margin`.
void set_result(Fields& fields, std::string_view value, bool as_margin);

/// Whether what stands after this label is no part of the game, whatever squares it names.
bool is_remark(std::string_view name);

/// Reads 34-30, 1-0 and 1/2-1/2.
std::optional<Result> parse_score(std::string_view value);

}  // namespace othello::records
