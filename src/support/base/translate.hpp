#pragma once

#include <string>
#include <vector>

#include "support/base/format.hpp"

namespace text {

/// Takes the character set and the language from the environment.
void use_locale();

/// Switches to English, for output that programs read.
void use_english();

bool in_portuguese();

/// A figure such as "1.5", with the language's decimal mark.
std::string decimal(const std::string& figure);

const char* translation(const char* message);
const char* translation(const char* one, const char* many, std::size_t count);

/// Translates a message and fills it in. It is not inline, to keep each of its many calls small.
std::string filled_translation(const char* message, fmt::format_args values);

/// A message in the player's language, with its {} filled in.
std::string tr(const char* message);
template <class... Values>
std::string tr(const char* message, const Values&... values) {
    return filled_translation(message, fmt::make_format_args(values...));
}

/// Like `tr`, for a message with a singular and a plural. `count` fills the first {}.
template <class Count, class... Values>
std::string trn(const char* one, const char* many, Count count, const Values&... values) {
    return fmt::vformat(translation(one, many, count), fmt::make_format_args(count, values...));
}

// Keywords are the names of commands, subcommands, options and their values. They are typed as well
// as read, so both languages must be understood whichever one is spoken. A catalogue cannot do
// that.

/// A keyword's spellings: English, Portuguese (English again if it has none), and any others.
std::vector<std::string_view> spellings_of(std::string_view keyword);

/// The keyword in the player's language.
std::string shown_keyword(std::string_view keyword);

/// Whether `typed` spells the keyword in either language, whatever its case and accents.
bool is_keyword(std::string_view typed, std::string_view keyword);

}  // namespace text
