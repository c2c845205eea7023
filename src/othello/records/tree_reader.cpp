#include <iconv.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/records/readers.hpp"
#include "othello/records/tree_game.hpp"

namespace othello::records {
namespace {

bool is_name_letter(char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); }

/// Whether a line opens a game, perhaps after an archive's count. A game that is cut off ends
/// there, and does not take the next one with it.
bool opens_game(std::string_view line) {
    line = line.substr(0, 16);
    line.remove_prefix(std::min(line.size(), line.find_first_not_of("0123456789 ")));
    return line.starts_with("(;GM[") || line.starts_with("(;FF[") || line.starts_with("(;CA[");
}

/// What the CA of an SGF game's first node says, unless that is UTF-8.
std::string declared_charset(std::string_view game) {
    game = game.substr(0, 4096);
    const auto at = game.find("CA[");
    if (at > std::min(game.find(";B["), game.find(";)")) || at == std::string_view::npos) return "";
    const auto name = text::trim(game.substr(at + 3, game.find(']', at) - at - 3));
    return text::replaced(text::lower(name), "-", "") == "utf8" ? "" : std::string(name);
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

class TreeReader {
public:
    explicit TreeReader(std::string_view& rest) : rest_(rest) {}

    Record read() {
        TreeGame game;
        bool main_line = true;
        walk([&](char mark) { main_line = main_line && mark != ')'; },
             [&](std::string_view value) {
                 if (main_line) game.apply(name_, value);
             });
        Record record = game.finish();
        if (cut_off_)
            record.fail_at_move(text::tr("the game is cut off before its closing bracket"));
        return record;
    }

    /// A second reading, once the start is known.
    Annotator read_annotations(const Position& start) {
        Annotator annotator(start);
        NodeNotes node;
        const auto on_mark = [&](char mark) {
            node.hand_to(annotator);
            if (mark == '(') annotator.open(false);
            if (mark == ')') annotator.close();
        };
        walk(on_mark, [&](std::string_view value) { node.take(name_, value, annotator); });
        return annotator;
    }

private:
    /// Goes from an opening bracket to the one that closes it. The marks are brackets and
    /// semicolons.
    template <class OnMark, class OnValue>
    void walk(OnMark on_mark, OnValue on_value) {
        int depth = 0;
        do {
            const char next = take();
            if (next == '(') check_depth(++depth);
            if (next == ')') --depth;
            if (next == '(' || next == ')' || next == ';') on_mark(next);
            if (is_name_letter(next)) add_to_name(next);
            if (next != '[') continue;
            if (const auto value = take_value(); !cut_off_) on_value(value);
        } while (depth > 0 && !cut_off_);
    }

    char take() {
        cut_off_ = rest_.empty() || (rest_.front() == '\n' && opens_game(rest_.substr(1)));
        if (cut_off_) return '\0';
        const char next = rest_.front();
        rest_.remove_prefix(1);
        return next;
    }

    /// A name lasts until the next one, since a property may have several values.
    void add_to_name(char letter) {
        if (std::exchange(name_used_, false)) name_.clear();
        if (name_.size() < 8) name_ += static_cast<char>(letter | ' ');
    }

    std::string_view take_value() {
        const auto start = rest_;
        name_used_ = true;
        for (char next = take(); !cut_off_ && next != ']'; next = take()) {
            if (next == '\\') take();
        }
        return start.substr(0, start.size() - rest_.size() - 1);
    }

    std::string_view& rest_;
    std::string name_;
    bool name_used_ = false;
    bool cut_off_ = false;
};

}  // namespace

bool begins_tree(std::string_view text) {
    if (!text.starts_with('(')) return false;
    const auto node = text::trim(text.substr(1, 64));
    if (node.starts_with(std::string(32, '(')))
        return true;  // So that it is refused for its depth.
    const auto after = text::trim(node.substr(node.empty() ? 0 : 1));
    const auto name_end = std::ranges::find_if_not(after, is_name_letter);
    return node.starts_with(';') && name_end != after.end() &&
           std::string_view("[;(").find(*name_end) != std::string_view::npos;
}

/// A declared character set comes first, since in some a bracket can be half of a letter.
Record take_tree_game(std::string_view& rest, Context& context) {
    const auto start = rest;
    const auto charset = declared_charset(rest);
    std::size_t end = charset.empty() ? 0 : 1;
    while (!charset.empty() && end < rest.size() &&
           (rest[end] != '(' || !opens_game(rest.substr(end))))
        ++end;
    const auto text =
        charset.empty() ? std::nullopt : converted(std::string(rest.substr(0, end)), charset);
    if (!charset.empty() && !text)
        context.warn(
            context.line_of(start),
            text::tr("the game is not in its declared character set, {}", text::excerpt(charset)));
    std::string_view game = text ? *text : rest;
    auto again = game;
    Record record = TreeReader(game).read();
    if (context.listener.wants_annotations)
        context.annotate(record, TreeReader(again).read_annotations(record.start()), start);
    // Whatever follows the closing bracket is no part of the game, and is taken to be ASCII.
    rest.remove_prefix((text ? end : rest.size()) -
                       std::min(game.size(), text ? end - 1 : rest.size()));
    if (!record.problem.empty()) record.line = context.line_of(start);
    return record;
}

}  // namespace othello::records
