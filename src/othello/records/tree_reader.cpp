#include <iconv.h>

#include <algorithm>
#include <utility>

#include "othello/records/tree_game.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

/// The character set that CA declares in an SGF game's first node. Empty for none, and for UTF-8.
std::string declared_charset(std::string_view game) {
    game = game.substr(0, 4096);
    game = game.substr(0, game.find(";B["));
    game = game.substr(0, std::min(game.find(";W["), game.find(";)")));
    for (auto at = game.find("CA"); at != std::string_view::npos; at = game.find("CA", at + 1)) {
        const auto value = text::trim(game.substr(at + 2));
        if (!value.starts_with('[') || is_name_letter(game[at - 1])) continue;
        const auto name = text::trim(value.substr(1, value.find(']') - 1));
        const auto key = text::replaced(text::replaced(text::lower(name), "-", ""), "_", "");
        // Under these names iconv turns the backslash into a yen sign, which escapes nothing.
        if (key == "shiftjis" || key == "sjis" || key == "xsjis" || key == "mskanji")
            return "CP932";
        return key == "utf8" ? "" : std::string(name);
    }
    return "";
}

/// The number of bytes to decode for a game: up to where the next game clearly starts.
std::size_t reach_of(std::string_view rest) {
    auto end = rest.find("(;", 1);
    while (end != std::string_view::npos && !opens_game(rest.substr(end)) &&
           declared_charset(rest.substr(end, 256)).empty())
        end = rest.find("(;", end + 1);
    return std::min(end, rest.size());
}

std::optional<std::string> converted(std::string text, const std::string& charset) {
    std::string result(4 * text.size(), '\0');
    char* in = text.data();
    char* out = result.data();
    std::size_t unread = text.size();
    std::size_t room = result.size();
    const iconv_t converter = iconv_open("UTF-8", charset.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    return unread == 0 ? std::optional(result.substr(0, result.size() - room)) : std::nullopt;
}

}  // namespace

bool begins_tree(std::string_view text) {
    if (!text.starts_with('(')) return false;
    const auto node = text::trim(text.substr(1, 64));
    if (node.starts_with(std::string(32, '(')))
        return true;  // So that it is refused for its depth.
    const auto after = text::trim(node.substr(node.empty() ? 0 : 1));
    const auto next = text::trim({std::ranges::find_if_not(after, is_name_letter), after.end()});
    return node.starts_with(';') && next.find_first_of("[;(") == 0;
}

/// Decodes the game before parsing it, since in Shift JIS a bracket can be half of a letter.
Record take_tree_game(std::string_view& rest, Context& context) {
    const auto start = rest;
    const auto charset = declared_charset(rest);
    const auto end = charset.empty() ? 0 : reach_of(rest);
    const auto text =
        charset.empty() ? std::nullopt : converted(std::string(rest.substr(0, end)), charset);
    if (!charset.empty() && !text)
        context.warn(
            context.line_of(start),
            text::tr("the game is not in its declared character set, {}", text::excerpt(charset)));
    const std::string_view game = text ? *text : rest;
    TreeWalker walker(game);
    Record record = read_main_line(walker);
    if (walker.has_stray_bracket)
        context.warn(
            context.line_of(start),
            text::tr("a ] in a value has no backslash before it, so text or moves may be missed"));
    if (context.listener.wants_annotations && walker.has_notes)
        context.annotate(record, read_annotations(TreeWalker(game), record.start()), start);
    // Whatever follows the closing bracket is no part of the game, and is taken to be ASCII.
    rest.remove_prefix((text ? end : rest.size()) -
                       std::min(walker.rest.size(), text ? end - 1 : rest.size()));
    if (!record.problem.empty()) record.line = context.line_of(start);
    return record;
}

}  // namespace othello::records
