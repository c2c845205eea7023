#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "othello/records/readers.hpp"
#include "othello/records/tree_game.hpp"

namespace othello::records {
namespace {

bool is_letter(char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); }

/// Whether a line opens a game, perhaps after an archive's count. A game that is cut off ends
/// there, and does not take the next one with it.
bool opens_game(std::string_view line) {
    line = line.substr(0, 16);
    line.remove_prefix(std::min(line.size(), line.find_first_not_of("0123456789 ")));
    return line.starts_with("(;GM[") || line.starts_with("(;FF[");
}

class TreeReader {
public:
    explicit TreeReader(std::string_view& rest) : rest_(rest) {}

    /// Reads from an opening bracket to the one that closes it.
    Record read() {
        TreeGame game;
        bool main_line = true;
        int depth = 0;
        do {
            const char next = take();
            if (next == '(') check_depth(++depth);
            if (next == ')') --depth;
            main_line = main_line && next != ')';
            if (is_letter(next)) add_to_name(next);
            if (next != '[') continue;
            const auto value = take_value();
            if (main_line && !cut_off_) game.apply(name_, value);
        } while (depth > 0 && !cut_off_);
        Record record = game.finish();
        if (cut_off_) record.fail_at_move("the game is cut off before its closing bracket");
        return record;
    }

private:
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
    const auto name_end = std::ranges::find_if_not(after, is_letter);
    return node.starts_with(';') && name_end != after.end() &&
           std::string_view("[;(").find(*name_end) != std::string_view::npos;
}

void read_trees(std::string_view content, const Listener& listener) {
    bool line_start = true;
    bool reported = false;
    while (!content.empty()) {
        if (begins_tree(content)) {
            Record record = TreeReader(content).read();
            listener.game(record, content.size());
            line_start = reported = false;
            continue;
        }
        const bool foreign = line_start && (begins_pgn_tag(content) || begins_transcript(content));
        if (foreign && !std::exchange(reported, true))
            report_other_format(listener, content.size());
        line_start = content.front() == '\n' || content.front() == '\r';
        content.remove_prefix(1);
    }
}

}  // namespace othello::records
