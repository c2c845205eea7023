#include "extras/records/pgn/comments.hpp"

#include <cmath>
#include <cstdint>
#include <utility>

#include "extras/records/pgn/syntax.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace pgn {
namespace {

/// The characters that are percent-coded in a comment tag's value.
constexpr std::string_view specials = "%]";

constexpr std::string_view continuation_sign = "[%+]";

/// PGN's lines are under 256 bytes. This leaves room for the braces and the sign.
constexpr std::size_t longest_part = 240;

/// The beginning of `text` that fits in `size` bytes, in whole characters.
std::string_view first_bytes(std::string_view text, std::size_t size) {
    while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80) --size;
    return text.substr(0, size);
}

/// Removes as much of a line as fits in `room`. It breaks before a space, if there is one.
std::string_view take_part(std::string_view& line, std::size_t room) {
    auto part = first_bytes(line, room);
    const auto word_end = part.substr(0, part.rfind(' ')).find_last_not_of(' ');
    if (part != line && word_end != std::string_view::npos) part = part.substr(0, word_end + 1);
    line.remove_prefix(part.size());
    return part;
}

void append_braced(std::string& lines, const std::string& words) {
    const bool has_brace = words.find_first_of("{}") != std::string::npos;
    append_wrapped(lines, " ", has_brace ? "; " + words + "\n" : "{" + words + "}");
}

}  // namespace

std::string value_text(game::Value value) {
    return fmt::format("{:+}", 1.0 * value.score / game::Value::per_unit) +
           (value.plies > 0 ? fmt::format("#{}", value.plies) : "");
}

std::optional<game::Value> parse_value(std::string_view words) {
    const auto hash = std::min(words.find('#'), words.size());
    const auto figure = words.substr(0, hash);
    const auto units = text::to_number<double>(figure.substr(figure.starts_with('+') ? 1 : 0));
    const auto plies = hash < words.size() ? text::to_number<std::uint16_t>(words.substr(hash + 1))
                                           : std::uint16_t{0};
    if (!units || !std::isfinite(*units) || std::abs(*units) > 1e6 || !plies) return std::nullopt;
    return game::Value{static_cast<int>(std::lround(*units * game::Value::per_unit)), *plies > 0,
                       *plies};
}

std::vector<game::Tag> take_comment_tags(std::string_view& words) {
    std::vector<game::Tag> tags;
    for (words = text::trim(words); words.starts_with("[%");) {
        const auto end = words.find(']');
        const auto inside = words.substr(2, end - 2);
        const auto name = inside.substr(0, inside.find_first_of(text::spaces));
        if (end == std::string_view::npos || !is_tag_name(name)) break;
        const auto value = unwrapped(inside.substr(name.size()));
        tags.push_back({std::string(name), text::percent_decoded(value, specials)});
        words = text::trim(words.substr(end + 1));
    }
    return tags;
}

std::optional<std::string> continuation_in(std::string_view words) {
    if (!text::trim(words).starts_with(continuation_sign)) return std::nullopt;
    words.remove_prefix(words.find(']') + 1);
    // Another program may have wrapped the comment since.
    return text::replaced(text::replaced(words, "\r", ""), "\n", " ");
}

std::string unwrapped(std::string_view words) {
    std::string line;
    while (!words.empty()) {
        const auto part = text::trim(text::take_line(words));
        line.append(line.empty() || part.empty() ? "" : " ").append(part);
    }
    return line;
}

bool extend_line(std::string& comment, std::string_view words) {
    const auto added = text::printable(words.substr(0, max_comment_bytes + 1));
    const auto kept = first_bytes(added, max_comment_bytes - comment.size());
    comment += kept;
    return kept.size() == added.size();
}

bool add_lines(std::string& comment, std::string_view words) {
    words = text::trim(words);
    do {
        if (comment.size() >= max_comment_bytes) return false;
        comment += comment.empty() ? "" : "\n";
        if (!extend_line(comment, text::take_line(words))) return false;
    } while (!words.empty());
    return true;
}

void append_comment(std::string& lines, const std::vector<game::Tag>& tags,
                    std::string_view comment) {
    std::string waiting;  // Tags that will share their braces with what follows.
    for (const auto& [name, value] : tags) {
        const auto tag = "[%" + text::join({name, text::percent_coded(value, specials)}, " ") + "]";
        if (!waiting.empty() && waiting.size() + tag.size() >= longest_part)
            append_braced(lines, std::exchange(waiting, ""));
        waiting = text::join({waiting, tag}, " ");
    }
    for (comment = text::trim(comment); !waiting.empty() || !comment.empty(); waiting.clear()) {
        const auto whole = text::printable(text::take_line(comment));
        std::string_view line = whole;
        auto rest = line;
        const auto first = take_part(rest, longest_part - std::min(waiting.size(), longest_part));
        const bool is_plain = first == text::trim(first) && !first.starts_with("[%");
        if (is_plain) line = rest;
        append_braced(lines, text::join({waiting, std::string(is_plain ? first : "")}, " "));
        while (!line.empty())
            append_braced(lines,
                          fmt::format("{}{}", continuation_sign, take_part(line, longest_part)));
    }
}

}  // namespace pgn
