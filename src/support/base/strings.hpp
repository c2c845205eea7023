#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace text {

inline constexpr std::string_view spaces = " \t\r\n\f\v";

/// `lower` and `upper` change the case of A to Z only, whatever the locale.
std::string lower(std::string_view text);
std::string upper(std::string_view text);

std::string_view trim(std::string_view text);

/// The text without the pair of quotes that encloses it, if there is one.
std::string_view unquoted(std::string_view text);

/// A file's text without its byte-order mark. Throws base::Refusal for a UTF-16 mark.
std::string_view without_bom(std::string_view text);

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement);

/// Puts a backslash before each of the `special` characters, or takes it away again.
std::string escaped(std::string_view text, std::string_view special);
std::string unescaped(std::string_view text, std::string_view special);

/// Writes each of the `special` characters, which must include %, as % and two hexadecimal digits;
/// or reads them back.
std::string percent_coded(std::string_view text, std::string_view special);
std::string percent_decoded(std::string_view text, std::string_view special);

/// The non-empty pieces between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = spaces);

/// Removes the first line from `text` and returns it. LF, CRLF and CR all end a line.
std::string_view take_line(std::string_view& text);

/// Removes the first row from a spreadsheet's text and returns its cells. They may be quoted.
std::vector<std::string> take_row(std::string_view& text, char delimiter);

/// The separator of a spreadsheet's heading: a tab, semicolon, bar or comma.
char delimiter_of(std::string_view heading);

/// Joins the pieces that are not empty.
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// The index of the candidate that `word` most likely misspells or abbreviates.
std::optional<std::size_t> nearest(std::string_view word,
                                   const std::vector<std::string>& candidates);

/// Reads the whole of `text` as a number.
template <class Number = int>
std::optional<Number> to_number(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

/// Apple's library has no from_chars for fractions.
template <>
std::optional<double> to_number<double>(std::string_view text);

}  // namespace text
