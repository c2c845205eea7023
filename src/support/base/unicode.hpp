#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace text {

bool is_utf8(std::string_view text);

/// Decodes UTF-8. Invalid bytes become U+FFFD.
std::u32string decode(std::string_view text);

std::string encode(std::u32string_view characters);

/// Removes the first character of a text that is not empty, and returns it.
char32_t take_character(std::string_view& text);

/// Whether `character` is a letter in any script. Accents and invalid bytes count as letters.
bool is_letter(char32_t character);

/// Replaces full-width letters, dashes, unusual spaces and look-alike letters with their ASCII
/// forms.
std::string normalised(std::string_view text);

/// For comparing texts: `folded` removes differences of case, and `searchable` of accents too.
std::string folded(std::string_view text);
std::string searchable(std::string_view text);

/// Whether `text` holds each of the `words`, whatever their case and accents.
bool has_words(std::string_view text, std::string_view words);

/// The text as valid UTF-8 on one line, with nothing in it that a terminal would act on.
std::string printable(std::string_view text);

/// The printable beginning of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text, std::size_t max_characters = 24);

/// What to draw for a character: itself, or a stand-in if the terminal cannot show it.
char32_t drawable(char32_t character);

/// Terminal columns taken by the character or text, as drawn.
int width(char32_t character);
int width(std::string_view text);

/// Adds spaces up to a width.
std::string padded(std::string_view text, int columns);

/// The text cut to fit `columns`. It ends in ".." if anything was cut.
std::string cut(std::string_view text, int columns);

/// A line for each row, with the columns lined up.
std::vector<std::string> in_columns(const std::vector<std::vector<std::string>>& rows);

/// Breaks text into lines: at newlines, and at spaces where a line would be wider than `columns`.
std::vector<std::string> wrap(std::string_view text, int columns);

}  // namespace text
