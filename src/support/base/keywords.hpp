#pragma once

#include <string>
#include <string_view>

/// The names of subcommands, options and their values. They are typed as well as read, so both
/// languages must be understood whichever one is spoken, which a catalogue cannot do.
namespace text {

/// The keyword itself, if it has no other spelling.
std::string portuguese_keyword(std::string_view keyword);

/// As the player's language has it.
std::string shown_keyword(std::string_view keyword);

/// In either language, whatever its case and accents.
bool is_keyword(std::string_view typed, std::string_view keyword);

}  // namespace text
