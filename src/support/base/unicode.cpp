#include "support/base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cwchar>
#include <memory>

#include "support/base/strings.hpp"

namespace text {
namespace {

/// Replaces control characters, and those that change the direction of the text after them.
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

constexpr char32_t replacement = 0xfffd;

const std::uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// The text in NFKC form, without invisible characters, and with utf8proc's `options` applied.
std::string mapped(std::string_view text, int options) {
    const auto valid = encode(decode(text));
    const auto flags = std::bit_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                        UTF8PROC_IGNORE | options);
    std::uint8_t* result = nullptr;
    const auto size = utf8proc_map(bytes_of(valid), std::ssize(valid), &result, flags);
    const std::unique_ptr<std::uint8_t, void (*)(void*)> owner(result, std::free);
    if (size < 0) throw std::bad_alloc();
    return {result, result + size};
}

}  // namespace

char32_t take_character(std::string_view& text) {
    std::int32_t character = 0;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    text.remove_prefix(size > 0 ? size : 1);
    return size > 0 ? character : replacement;
}

bool is_letter(char32_t character) {
    const auto category = utf8proc_category(static_cast<int>(character));
    return character == replacement ||
           (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME);
}

bool is_utf8(std::string_view text) { return is_ascii(text) || encode(decode(text)) == text; }

std::u32string decode(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += take_character(text);
    return characters;
}

std::string encode(std::u32string_view characters) {
    std::string text;
    std::array<std::uint8_t, 4> bytes{};
    for (const char32_t character : characters)
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(static_cast<int>(character),
                                                                        bytes.data()));
    return text;
}

std::string normalised(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    // A Cyrillic or Greek letter before a digit is meant as the Latin one that looks the same.
    constexpr std::u32string_view look_alikes = U"асеԁһАВСЕНΑΒΕΗ";
    constexpr std::u32string_view latin = U"acedhABCEHABEH";
    auto characters = decode(mapped(text, UTF8PROC_LUMP));
    for (std::size_t i = 0; i + 1 < characters.size(); ++i) {
        const auto place = look_alikes.find(characters[i]);
        const bool is_square =
            characters[i + 1] >= '1' && characters[i + 1] <= '8' &&
            (i == 0 || characters[i - 1] < 0x80 || !is_letter(characters[i - 1]));
        if (place != std::u32string_view::npos && is_square) characters[i] = latin[place];
    }
    return encode(characters);
}

std::string folded(std::string_view text) {
    return is_ascii(text) ? lower(text) : mapped(text, UTF8PROC_CASEFOLD);
}

std::string searchable(std::string_view text) {
    return is_ascii(text) ? lower(text)
                          : mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
}

bool has_words(std::string_view text, std::string_view words) {
    const auto whole = words.empty() ? "" : searchable(text);
    return std::ranges::all_of(
        split(words), [&](auto word) { return whole.find(searchable(word)) != std::string::npos; });
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
        return std::string(text);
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

/// Widths come from wcwidth and not from utf8proc, since they must be the ones that curses uses.
int width(char32_t character) { return wcwidth(static_cast<wchar_t>(drawable(character))); }

int width(std::string_view text) {
    int total = 0;
    for (const char32_t character : decode(text)) total += width(character);
    return total;
}

std::string padded(std::string_view text, int columns) {
    return std::string(text) + std::string(std::max(0, columns - width(text)), ' ');
}

std::string cut(std::string_view text, int columns) {
    if (width(text) <= columns) return std::string(text);
    if (columns < 2) return "";
    std::u32string kept;
    for (const char32_t character : decode(text)) {
        columns -= width(character);
        if (columns < 2) break;
        kept += character;
    }
    return encode(kept) + "..";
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
        const auto characters = decode(take_line(text));
        std::u32string_view line = characters;
        do {
            const auto length = first_row_length(line, columns);
            rows.push_back(encode(line.substr(0, length)));
            line.remove_prefix(std::min(line.find_first_not_of(' ', length), line.size()));
        } while (!line.empty());
    }
    return rows;
}

}  // namespace text
