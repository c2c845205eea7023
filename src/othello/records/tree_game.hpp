#pragma once

#include "othello/records/readers.hpp"
#include "othello/records/sgf_properties.hpp"
#include "support/base/strings.hpp"

/// The syntax that GGF and SGF share: nodes of properties, in brackets.
namespace othello::records {

inline bool is_name_letter(char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); }

/// Whether a line opens a game, perhaps after an archive's count. A game that is cut off ends
/// there, and does not take the next one with it.
inline bool opens_game(std::string_view line) {
    line = line.substr(0, 16);
    line.remove_prefix(std::min(line.size(), line.find_first_not_of("0123456789 ")));
    return line.starts_with("(;GM[") || line.starts_with("(;FF[") || line.starts_with("(;CA[");
}

class TreeWalker {
public:
    explicit TreeWalker(std::string_view text) : rest(text) {}

    std::string_view rest;
    std::string name;  ///< Of the present property, in capitals.
    bool on_main_line = true;
    bool has_notes = false;  ///< Whether the game has notes or variations.
    bool has_stray_bracket = false;
    bool cut_off = false;

    bool at_note() const { return is_note(name, nodes_ <= 1); }

    /// Goes from an opening bracket to the one that closes it. `on_mark` gets each bracket and
    /// semicolon, and `on_value` each value of the property `name`.
    template <class OnMark, class OnValue>
    void walk(OnMark on_mark, OnValue on_value) {
        int depth = 0;
        do {
            const char next = take();
            if (next == '(') pgn::check_depth(++depth);
            if (next == '(' && nodes_ > 0) has_notes = true;
            if (next == ')') --depth;
            if (next == ')') on_main_line = false;
            if (next == '(' || next == ')' || next == ';') on_mark(next);
            if (next == ';') ++nodes_;
            if (next == ']') has_stray_bracket = true;
            if (is_name_letter(next)) take_name();
            if (next != '[') continue;
            if (const auto value = take_value(); !cut_off) on_value(value);
        } while (depth > 0 && !cut_off);
    }

private:
    static constexpr std::size_t longest_name = 62;

    char take() {
        cut_off = rest.empty() || (rest.front() == '\n' && opens_game(rest.substr(1)));
        if (cut_off) return '\0';
        const char next = rest.front();
        rest.remove_prefix(1);
        return next;
    }

    /// Reads a property's name. In FF[3]'s long names, such as AddBlack, only the capitals count.
    void take_name() {
        const std::string_view word(rest.data() - 1,
                                    std::ranges::find_if_not(rest, is_name_letter));
        rest.remove_prefix(word.size() - 1);
        name.clear();
        for (const char letter : word.substr(0, longest_name)) {
            if (letter <= 'Z') name += letter;
        }
        if (name.empty()) name = text::upper(word.substr(0, longest_name));
    }

    std::string_view take_value() {
        const auto start = rest;
        for (char next = take(); !cut_off && next != ']'; next = take()) {
            if (next == '\\') take();
        }
        return start.substr(0, start.size() - rest.size() - 1);
    }

    std::size_t nodes_ = 0;
};

Record read_main_line(TreeWalker& walker);

/// Reads the game's variations and notes. This is a second pass, as it needs the start position.
Annotator read_annotations(TreeWalker walker, const Position& start);

}  // namespace othello::records
