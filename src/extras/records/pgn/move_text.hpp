#pragma once

#include <functional>

#include "extras/records/pgn/annotator.hpp"

namespace pgn {

/// A node's tags, with its value as the first of them.
template <game::Rules G>
std::vector<game::Tag> tags_at(const game::GameTree<G>& tree, game::NodeId id) {
    auto tags = tree[id].notes.tags;
    if (const auto value = tree[id].value) {
        std::erase_if(tags, [](const game::Tag& tag) { return tag.name == value_tag; });
        tags.insert(tags.begin(), {value_tag, value_text(for_first(tree, id, *value))});
    }
    return tags;
}

/// Gives the text of the move to a node, with its number. The move is `interrupted` if a comment or
/// a bracket stands before it.
using MoveLabel = std::function<std::string(game::NodeId, bool interrupted)>;

/// Writes the line that begins with the move to `first`, and all its variations.
template <game::Rules G>
void append_line(std::string& lines, const game::GameTree<G>& tree, game::NodeId first,
                 const MoveLabel& label, const char* opener) {
    bool interrupted = true;
    for (game::NodeId id = first;; id = tree[id].children.front()) {
        const game::Notes& notes = tree[id].notes;
        const auto tags = tags_at(tree, id);
        append_wrapped(
            lines, " ",
            std::exchange(opener, "") + label(id, interrupted) + marks_text(notes.marks));
        append_comment(lines, tags, notes.comment);
        interrupted = !tags.empty() || !notes.comment.empty();
        const auto& siblings = tree[tree[id].parent].children;
        for (std::size_t i = 1; id == siblings[0] && i < siblings.size(); ++i) {
            append_line(lines, tree, siblings[i], label, "(");
            append_wrapped(lines, "", ")");
            interrupted = true;
        }
        if (tree[id].children.empty()) return;
    }
}

/// All that stands between a game's tags and its result.
template <game::Rules G>
std::string move_text(const game::GameTree<G>& tree, const MoveLabel& label) {
    const auto& start = tree[game::root];
    std::string lines;
    for (const int mark : start.notes.marks) append_wrapped(lines, " ", "$" + std::to_string(mark));
    append_comment(lines, start.notes.tags, start.notes.comment);
    if (!start.children.empty()) append_line(lines, tree, start.children[0], label, "");
    return lines;
}

}  // namespace pgn
