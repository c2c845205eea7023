#include "base/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <cwchar>
#include <cwctype>

#include "base/strings.hpp"

namespace text {
namespace {

/// Control characters, and those that change the direction of the text after them.
char32_t harmless(char32_t c) {
    if (c == '\t' || c == '\n' || c == '\r') return ' ';
    const bool control = c < 0x20 || (c >= 0x7f && c < 0xa0);
    const bool layout = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return control || layout ? '?' : c;
}

/// How many characters of `line` go on the first row.
std::size_t first_row_length(std::u32string_view line, int columns) {
    std::size_t fits = 0;
    while (fits < line.size() && (columns -= width(line[fits])) >= 0) ++fits;
    if (fits == line.size()) return fits;
    const auto space = line.rfind(' ', fits);
    return space != 0 && space != std::u32string_view::npos ? space
                                                            : std::max<std::size_t>(fits, 1);
}

}  // namespace

bool is_utf8(std::string_view text) { return utf8::is_valid(text); }

std::u32string decode(std::string_view text) {
    // The space keeps utfcpp from throwing on a sequence that is cut off at the end.
    auto characters = utf8::utf8to32(utf8::replace_invalid(std::string(text) + ' '));
    characters.pop_back();
    return characters;
}

std::string encode(std::u32string_view characters) { return utf8::utf32to8(characters); }

std::string folded(std::string_view text) {
    auto characters = decode(lower(text));
    for (char32_t& character : characters) character = std::towlower(character);
    return encode(characters);
}

std::string printable(std::string_view text) {
    auto characters = decode(text);
    std::ranges::transform(characters, characters.begin(), harmless);
    return encode(characters);
}

std::string excerpt(std::string_view text, std::size_t max_characters) {
    const auto characters = decode(text.substr(0, 4 * max_characters + 1));
    const bool cut = characters.size() > max_characters;
    return printable(encode(characters.substr(0, max_characters))) + (cut ? "..." : "");
}

char32_t drawable(char32_t character) {
    character = harmless(character);
    return wcwidth(static_cast<wchar_t>(character)) < 0 ? '?' : character;
}

int width(char32_t character) { return wcwidth(static_cast<wchar_t>(drawable(character))); }

int width(std::string_view text) {
    int total = 0;
    for (const char32_t character : decode(text)) total += width(character);
    return total;
}

std::string padded(std::string_view text, int columns) {
    return std::string(text) + std::string(std::max(0, columns - width(text)), ' ');
}

std::vector<std::string> in_columns(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        const bool last = column + 1 == rows.front().size();
        int widest = 0;
        for (const auto& row : rows) widest = last ? 0 : std::max(widest, width(row[column]) + 2);
        for (std::size_t i = 0; i < rows.size(); ++i) lines[i] += padded(rows[i][column], widest);
    }
    return lines;
}

std::vector<std::string> wrap(std::string_view text, int columns) {
    std::vector<std::string> rows;
    while (!text.empty()) {
        auto line = decode(take_line(text));
        do {
            const auto length = first_row_length(line, columns);
            rows.push_back(encode(line.substr(0, length)));
            line.erase(0, line.find_first_not_of(' ', length));
        } while (!line.empty());
    }
    return rows;
}

}  // namespace text
