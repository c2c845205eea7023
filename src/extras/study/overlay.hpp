#pragma once

#include "extras/study/study_file.hpp"
#include "play/store/snapshot.hpp"

namespace study {

/// What a player has written on a game, and what they have taken out of its record. It holds
/// nothing of the record itself, and is laid over the record as that is today.
template <game::Rules G>
struct Overlay {
    using Tree = game::GameTree<G>;
    using Edit = store::Edit;
    using enum Edit::Action;

    Tree own;  ///< The player's lines, comments and marks.
    std::vector<Edit> overrides;

    /// `record` is the tree that the player sees the overlay on.
    void make(const Edit& edit, const Tree& record) {
        const auto moves = moves_of(edit);
        const auto in_own = own.find(moves);
        const auto in_record = record.find(moves);
        if (edit.action == DeleteLine) {
            if (in_own) own.remove(*in_own);
            if (in_record) add_override(edit);
            return;
        }
        const game::NodeId node = own.add(game::root, moves);
        if (edit.action == Comment) own.notes(node).add_comment(edit.text);
        if (edit.action == Mark || edit.action == EraseMark)
            own.notes(node).set_move_mark(edit.text);
        if (edit.action == EraseMark && in_record && !record[*in_record].notes.move_mark().empty())
            add_override(edit);
        if (edit.action == EraseComment)
            erase_comment(edit, node, in_record ? record[*in_record].notes.comment : "");
        if (edit.action == Promote) {
            own.make_first(node);
            add_override(edit);
        }
    }

    /// The record with the player's work on it. Its nodes keep their ids.
    Tree over(Tree record) const {
        for (const Edit& edit : overrides) {
            const auto node = record.find(moves_of(edit));
            if (!node) continue;
            if (edit.action == DeleteLine && node != game::root) record.remove(*node);
            if (edit.action == EraseMark) record.notes(*node).set_move_mark("");
            if (edit.action == EraseComment)
                record.notes(*node).erase_comment(
                    [&](auto line) { return digest(line) == edit.text; });
        }
        record.merge(own);
        for (const Edit& edit : overrides) {
            const auto node = edit.action == Promote ? record.find(moves_of(edit)) : std::nullopt;
            if (node && node != game::root) record.make_first(*node);
        }
        return record;
    }

    /// A study of format 3 was an edited copy of its record, and all of it stays as the player's
    /// own. This keeps its order of moves.
    void keep_order_of_copy() {
        const auto nodes = own.subtree(game::root);
        for (auto node = nodes.rbegin(); *node != game::root; ++node) {
            if (own[own[*node].parent].children.size() > 1)
                add_override({Promote, own.text_to(*node)});
        }
    }

    /// What such a copy lacks of the very record that it was made from, the player has taken out.
    void keep_erasures_of_copy(const Tree& record) {
        for (const game::NodeId node : record.subtree(game::root)) {
            const auto moves = record.text_to(node);
            const auto twin = own.find(record.moves_to(node));
            if (!twin && own.find(record.moves_to(record[node].parent)))
                add_override({DeleteLine, moves});
            if (!twin) continue;
            // Each remark that is still wanted is in the copy, so the record's can all be hidden.
            const game::Notes& notes = record[node].notes;
            if (notes == own[*twin].notes) continue;
            if (!notes.move_mark().empty()) add_override({EraseMark, moves});
            for (const auto line : text::split(notes.comment, "\n"))
                add_override({EraseComment, moves, digest(line)});
        }
    }

private:
    std::vector<typename G::Move> moves_of(const Edit& edit) const {
        if (edit.moves.empty()) return {};
        return G::parse(own[game::root].state, edit.moves);
    }

    /// Erases only the lines that the player saw: another program may have added some since.
    void erase_comment(const Edit& edit, game::NodeId node, std::string_view records_comment) {
        const auto seen = text::split(edit.text, "\n");
        const auto was_seen = [&](std::string_view line) {
            return std::ranges::any_of(
                seen, [&](auto one) { return text::split(one) == text::split(line); });
        };
        own.notes(node).erase_comment(was_seen);
        for (const auto line : text::split(records_comment, "\n")) {
            if (was_seen(line)) add_override({EraseComment, edit.moves, digest(line)});
        }
    }

    void add_override(const Edit& edit) {
        std::erase(overrides, edit);
        overrides.push_back(edit);
    }
};

}  // namespace study
