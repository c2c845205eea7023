#pragma once

#include "othello/records/record.hpp"

/// A game's other tags, which have their PGN names whatever format they came from.
namespace othello::records {

/// Acts on those that say how the game was played: its variant, clocks and ending.
void settle_tags(Record& record);

/// Empty if there is no such tag.
std::string tag_value(const Fields& fields, std::string_view name);

/// The other tags, and those that say what `settle_tags` would read.
std::vector<game::Tag> tags_to_write(const Record& record);

void refuse_anti_othello(Record& record);

/// GGF has no way to escape, and its readers end a value at the first ]. So these are
/// percent-coded.
inline constexpr std::string_view ggf_specials = "%[]\\;";

}  // namespace othello::records
