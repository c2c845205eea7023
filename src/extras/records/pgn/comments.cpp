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

std::string unwrapped(std::string_view words) {
    std::string line;
    while (!words.empty()) {
        const auto part = text::trim(text::take_line(words));
        line.append(line.empty() || part.empty() ? "" : " ").append(part);
    }
    return line;
}

bool add_lines(std::string& comment, std::string_view words) {
    words = text::trim(words);
    do {
        if (comment.size() >= max_comment_bytes) return false;
        comment += comment.empty() ? "" : "\n";
        comment += text::printable(text::take_line(words).substr(0, max_comment_bytes + 1));
    } while (!words.empty());
    if (comment.size() <= max_comment_bytes) return true;
    auto end = max_comment_bytes;
    while ((comment[end] & 0xc0) == 0x80) --end;  // Not inside a character.
    comment.resize(end);
    return false;
}

void append_comment(std::string& lines, const std::vector<game::Tag>& tags,
                    std::string_view comment) {
    std::vector<std::string> parts;
    parts.reserve(tags.size());
    for (const auto& [name, value] : tags)
        parts.push_back("[%" + text::join({name, text::percent_coded(value, specials)}, " ") + "]");
    while (!parts.empty() || !comment.empty()) {
        parts.emplace_back(text::take_line(comment));
        const auto words = text::join(std::exchange(parts, {}), " ");
        append_wrapped(lines, " ",
                       words.find_first_of("{}") == std::string::npos ? "{" + words + "}"
                                                                      : "; " + words + "\n");
    }
}

}  // namespace pgn
