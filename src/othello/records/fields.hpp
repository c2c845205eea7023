#pragma once

#include "othello/records/record.hpp"

/// The values that the formats share, read in any format's spelling.
namespace othello::records {

inline constexpr std::size_t max_field_bytes = 1024;

/// Whether `value` is within the limit. If not, the record fails.
bool fits(Record& record, std::string_view value);

/// Leaves `field` as it is for a placeholder such as "?".
void set_text(std::string& field, std::string_view value);
void set_date(Record& record, std::string_view value);

/// The year, month and day that a date begins with, as far as it has them.
std::vector<int> date_parts(std::string_view date);

/// Reads 34-30, 1-0 and 1/2-1/2.
std::optional<Result> parse_score(std::string_view value);

/// Reads GGF's +6.000 and -64:r, and SGF's B+6, W+R and 0.
std::optional<Result> parse_margin(std::string_view value);

}  // namespace othello::records
