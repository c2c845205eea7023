#pragma once

#include <string>

#include "support/base/format.hpp"

namespace text {

/// Takes the character set and the language from the environment.
void use_locale();

/// Switches to English, for output that programs read.
void use_english();

/// For the few words that must be understood in both languages, and so have a table of their own.
bool in_portuguese();

/// A figure such as "1.5", with the language's decimal mark.
std::string decimal(const std::string& figure);

const char* translation(const char* message);
const char* translation(const char* one, const char* many, std::size_t count);

/// Not inline, so that each of the many messages compiles to little more than a call.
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

}  // namespace text
