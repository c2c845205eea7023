#pragma once

#include "extras/study/browser.hpp"
#include "extras/study/notebook.hpp"
#include "support/base/unicode.hpp"
#include "support/shell/pager.hpp"

namespace study {

/// The commands that write on a study board. Each edit goes to the notebook, and the board is then
/// updated from the notebook.
template <game::Rules G>
class NoteTaker {
public:
    using enum store::Edit::Action;

    /// The first `played` nodes of the tree, and the game's own line, cannot be deleted.
    NoteTaker(shell::Shell& shell, Browser<G>& browser, Notebook<G>& notebook, std::size_t played)
        : shell_(shell),
          browser_(browser),
          tree_(browser.game.tree),
          notebook_(notebook),
          played_(played),
          played_end_(browser.main_end) {
        tree_.keep_only(notebook.tree());
        show_notebook();
        if (!notebook.problem().empty())
            shell.say(notebook.problem(), shell::Message::Kind::Refusal);
    }

    /// Keeps the line to `node`, if it is new.
    void keep_line(game::NodeId node) {
        if (!notebook_.tree().find(tree_.moves_to(node))) write(AddLine, node);
    }

    /// `subject` is the move that a comment or a mark is about.
    shell::Commands commands(game::NodeId subject) {
        using text::tr;
        return {{"comment [TEXT]", tr("read this move's comment, or add a line; - erases it"),
                 [=, this](auto words) { comment(subject, words); }},
                {"mark SIGN", tr("mark this move with ! ? !! ?? !? or ?!; - erases it"),
                 [=, this](auto sign) { mark(subject, sign); }},
                {"delete", tr("remove this variation"), [this](auto) { ask_to_delete(); }},
                {"promote", tr("make this variation the first"), [this](auto) { promote(); }}};
    }

private:
    /// Makes an edit in the notebook. Node ids may differ there, so the node is found by its moves.
    void write(store::Edit::Action action, game::NodeId node, std::string_view words = "") {
        const bool is_first = !notebook_.is_on_disk();
        notebook_.write({action, tree_.text_to(node), std::string(words)});
        show_notebook();
        if (is_first && notebook_.is_on_disk() && played_ == 0)
            shell_.say(
                text::tr("Your notes are kept as study {}; games lists it.", notebook_.id()));
    }

    void show_notebook() {
        tree_.graft(notebook_.tree());
        tree_.promote(browser_.main_end);
    }

    void comment(game::NodeId node, std::string_view words) {
        const std::string seen = tree_[node].notes.comment;
        if ((words.empty() || words == "-") && seen.empty())
            throw base::Refusal(text::tr("There is no comment here. Type comment and your words."));
        if (words.empty()) return show_page(shell_, seen);
        if (words != "-") return write(Comment, node, text::printable(words));
        write(EraseComment, node, seen);
        shell_.say(text::tr("Erased: {}", seen));
    }

    void mark(game::NodeId node, std::string_view sign) {
        const bool is_sign = std::ranges::count(game::move_marks, sign) > 0;
        if (node == game::root || (!is_sign && sign != "-"))
            throw base::Refusal(
                text::tr("After a move, type mark and one of ! ? !! ?? !? ?! or -."));
        is_sign ? write(Mark, node, sign) : write(EraseMark, node);
    }

    bool was_played(game::NodeId node) const {
        return node < played_ || tree_.leads_to(node, played_end_) ||
               tree_.leads_to(node, browser_.main_end);
    }

    /// The first move of the innermost variation that the board is in.
    game::NodeId variation() const {
        game::NodeId node = browser_.game.at;
        if (was_played(node))
            throw base::Refusal(text::tr("The board is in no variation: these moves were played."));
        while (!was_played(tree_[node].parent) && tree_[tree_[node].parent].children[0] == node)
            node = tree_[node].parent;
        return node;
    }

    void ask_to_delete() {
        notebook_.read();
        show_notebook();
        const game::NodeId first = variation();
        const auto nodes = tree_.subtree(first);
        const auto comments = std::ranges::count_if(
            nodes, [&](game::NodeId id) { return !tree_[id].notes.comment.empty(); });
        const auto content =
            text::join({text::trn("{} move", "{} moves", nodes.size()),
                        comments > 0 ? text::trn("{} comment", "{} comments", comments) : ""},
                       ", ");
        const auto move = G::shown(tree_.before(first), *tree_[first].move);
        shell_.confirm(text::tr("Delete the variation {} ({})?", move, content), [this, first] {
            write(DeleteLine, first);
            tree_.remove(first);
            browser_.restart_at(tree_[first].parent);
            shell_.say(text::tr("Deleted."));
        });
    }

    void promote() {
        const game::NodeId first = variation();
        write(Promote, first);
        shell_.say(tree_[tree_[first].parent].children[0] == first
                       ? text::tr("This line is the first now.")
                       : text::tr("This is the first variation now, after the game's own move."));
    }

    shell::Shell& shell_;
    Browser<G>& browser_;
    game::GameTree<G>& tree_;
    Notebook<G>& notebook_;
    std::size_t played_;
    game::NodeId played_end_;
};

}  // namespace study
