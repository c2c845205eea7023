#include "support/base/strings.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>
#include <tuple>

#include "support/base/refusal.hpp"
#include "support/base/translate.hpp"

namespace text {

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

std::string upper(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    }
    return result;
}

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string_view unquoted(std::string_view text) {
    const bool quoted =
        text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return quoted ? text.substr(1, text.size() - 2) : text;
}

std::string_view without_bom(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw base::Refusal(text::tr(
            "this is UTF-16 text; save it as UTF-8 (Save As, then Encoding, or CSV UTF-8 in a "
            "spreadsheet)"));
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement) {
    std::string result;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) result += '\\';
        result += c;
    }
    return result;
}

std::string unescaped(std::string_view text, std::string_view special) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\' && i + 1 < text.size() &&
            special.find(text[i + 1]) != std::string_view::npos)
            ++i;
        result += text[i];
    }
    return result;
}

std::string percent_coded(std::string_view text, std::string_view special) {
    std::string result;
    for (const char c : text)
        result += special.find(c) < special.size() ? fmt::format("%{:02X}", +c) : std::string(1, c);
    return result;
}

std::string percent_decoded(std::string_view text, std::string_view special) {
    std::string result(text);
    for (const char c : special) {
        if (c != '%') result = replaced(result, percent_coded({&c, 1}, special), {&c, 1});
    }
    return replaced(result, "%25", "%");
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; end < text.size(); ++end) {
        const auto begin = end;
        end = std::min(text.find_first_of(separators, begin), text.size());
        if (end > begin) pieces.push_back(text.substr(begin, end - begin));
    }
    return pieces;
}

std::string_view take_line(std::string_view& text) {
    const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
    const std::string_view line(text.begin(), std::ranges::find_if(text, ends_line));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return line;
}

std::vector<std::string> take_row(std::string_view& text, char delimiter) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (; !text.empty() && (quoted || (text[0] != '\n' && text[0] != '\r'));
         text.remove_prefix(1)) {
        if (quoted && text.starts_with("\"\"")) {
            cells.back() += '"';
            text.remove_prefix(1);
        } else if (text[0] == '"' && (quoted || trim(cells.back()).empty())) {
            quoted = !quoted;
        } else if (text[0] == delimiter && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += text[0];
        }
    }
    if (quoted) throw std::runtime_error(text::tr("a quoted cell is never closed"));
    take_line(text);
    return cells;
}

char delimiter_of(std::string_view heading) {
    return std::ranges::max(std::string_view("\t;|,"), {},
                            [&](char mark) { return std::ranges::count(heading, mark); });
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
    std::string result;
    for (const auto& piece : pieces) {
        if (!result.empty() && !piece.empty()) result += separator;
        result += piece;
    }
    return result;
}

namespace {

/// The edit distance: how many letters must be added, dropped, changed or swapped with the next.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& least = table[i][j] = std::max(i, j);
            if (i > 0 && j > 0)
                least = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                                  table[i - 1][j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = std::min(least, table[i - 2][j - 2] + 1);
        }
    }
    return table[a.size()][b.size()];
}

}  // namespace

template <>
std::optional<double> to_number<double>(std::string_view text) {
    const std::string figure(text);
    if (figure.empty() || figure[0] == '+' ||
        figure.find_first_not_of("0123456789.eE+-") != std::string::npos)
        return std::nullopt;
    char* end = nullptr;
    const double value = std::strtod(figure.c_str(), &end);  // LC_NUMERIC is never set.
    return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::size_t> nearest(std::string_view word,
                                   const std::vector<std::string>& candidates) {
    std::optional<std::size_t> found;
    std::size_t least = word.size() < 5 ? 2 : word.size() < 8 ? 3 : 4;
    for (std::size_t place = 0; place < candidates.size() && word.size() < 32; ++place) {
        const std::size_t count =
            candidates[place].starts_with(word) ? 1 : edit_distance(word, candidates[place]);
        if (count < least) std::tie(found, least) = std::pair(place, count);
    }
    return found;
}

}  // namespace text
