#include <iconv.h>

#include <algorithm>
#include <utility>

#include "othello/records/readers.hpp"
#include "othello/records/sgf_properties.hpp"
#include "othello/records/tree_game.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

constexpr std::size_t longest_name = 62;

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

/// How far a game in a declared character set may reach: to the next that plainly is another.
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

class TreeReader {
public:
    explicit TreeReader(std::string_view& rest) : rest_(rest) {}

    bool has_notes = false;  ///< Or variations.
    bool has_stray_bracket = false;

    Record read() {
        TreeGame game;
        bool main_line = true;
        const auto on_mark = [&](char mark) {
            has_notes = has_notes || (mark == '(' && nodes_ > 0);
            main_line = main_line && mark != ')';
        };
        walk(on_mark, [&](std::string_view value) {
            if (is_note(name_, nodes_ <= 1))
                has_notes = true;
            else if (main_line)
                game.apply(name_, value);
        });
        Record record = game.finish();
        if (cut_off_)
            record.fail_at_move(text::tr("the game is cut off before its closing bracket"));
        return record;
    }

    /// A second reading, once the start is known.
    Annotator read_annotations(const Position& start) {
        Annotator annotator = annotator_from(start);
        NodeNotes node;
        bool main_line = true;
        const auto on_mark = [&](char mark) {
            node.hand_to(annotator);
            main_line = main_line && mark != ')';
            if (mark == '(') annotator.open(false);
            if (mark == ')') annotator.close();
        };
        walk(on_mark, [&](std::string_view value) {
            if (name_ == "B" || name_ == "W")
                node.take_move(name_ == "B" ? Color::Black : Color::White, value, annotator);
            else if (is_note(name_, nodes_ <= 1))
                node.take_note(name_, value);
            else if (!main_line && (name_ == "AB" || name_ == "AW" || name_ == "AE"))
                play_if_legal(annotator, std::nullopt, name_);
        });
        node.hand_to(annotator);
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
            if (next == '(') pgn::check_depth(++depth);
            if (next == ')') --depth;
            if (next == '(' || next == ')' || next == ';') on_mark(next);
            if (next == ';') ++nodes_;
            if (next == ']') has_stray_bracket = true;
            if (is_name_letter(next)) take_name();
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

    /// A name lasts until the next one, since a property may have several values. In one of
    /// FF[3]'s, such as AddBlack, only the capitals count.
    void take_name() {
        const std::string_view word(rest_.data() - 1,
                                    std::ranges::find_if_not(rest_, is_name_letter));
        rest_.remove_prefix(word.size() - 1);
        name_.clear();
        for (const char letter : word.substr(0, longest_name)) {
            if (letter <= 'Z') name_ += letter;
        }
        if (name_.empty()) name_ = text::upper(word.substr(0, longest_name));
    }

    std::string_view take_value() {
        const auto start = rest_;
        for (char next = take(); !cut_off_ && next != ']'; next = take()) {
            if (next == '\\') take();
        }
        return start.substr(0, start.size() - rest_.size() - 1);
    }

    std::string_view& rest_;
    std::string name_;
    std::size_t nodes_ = 0;
    bool cut_off_ = false;
};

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

/// A declared character set comes first, since in some a bracket can be half of a letter.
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
    std::string_view game = text ? *text : rest;
    auto again = game;
    TreeReader reader(game);
    Record record = reader.read();
    if (reader.has_stray_bracket)
        context.warn(
            context.line_of(start),
            text::tr("a ] in a value has no backslash before it, so text or moves may be missed"));
    if (context.listener.wants_annotations && reader.has_notes)
        context.annotate(record, TreeReader(again).read_annotations(record.start()), start);
    // Whatever follows the closing bracket is no part of the game, and is taken to be ASCII.
    rest.remove_prefix((text ? end : rest.size()) -
                       std::min(game.size(), text ? end - 1 : rest.size()));
    if (!record.problem.empty()) record.line = context.line_of(start);
    return record;
}

}  // namespace othello::records
