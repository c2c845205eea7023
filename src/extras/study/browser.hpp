#pragma once

#include "extras/study/findings.hpp"
#include "support/shell/label.hpp"

namespace study {

/// Moves about a game's tree. The line that ends at `main_end` is the game; all others are
/// variations.
template <game::Rules G>
struct Browser {
    game::Game<G> game;
    game::NodeId main_end;
    std::function<void()> on_move;  ///< Called whenever the board is put on a position.

    /// The line of an answer to `why`, which is shown until the board leaves it.
    struct Detour : Answer {
        game::NodeId subject;     ///< The move that was asked about.
        game::NodeId first_move;  ///< That move, or the better one in its place.
        game::NodeId end_before;  ///< The end of the line that the board was on before.
    };
    std::optional<Detour> detour;

    bool on_detour() const {
        return detour && detour->end == game.end && game.tree.leads_to(detour->first_move, game.at);
    }

    void take_detour(game::NodeId subject, const Answer& answer) {
        const game::NodeId end_before = std::exchange(game.end, answer.end);
        show(game.line()[game.tree[subject].ply]);
        detour = {answer, subject, game.at, end_before};
    }

    void leave_detour(game::NodeId node) {
        game.end = std::exchange(detour, std::nullopt)->end_before;
        show(node);
    }

    /// The move that is about to be made, if the line has one.
    std::optional<game::NodeId> next() const {
        return game.at == game.end ? std::nullopt : std::optional(game.line()[game.ply() + 1]);
    }

    /// Puts the board on `node`. If that is off the present line, changes to a line through it.
    void show(game::NodeId node) {
        if (on_detour() && !game.tree.leads_to(node, game.end)) detour.reset();
        if (!game.tree.leads_to(node, game.end))
            game.end = game.tree.leads_to(node, main_end) ? main_end : game.tree.end_of(node);
        game.at = node;
        on_move();
    }

    /// Puts the board on `node` and its first line, after the line that it was on has been deleted.
    void restart_at(game::NodeId node) {
        detour.reset();
        const bool within_game = game.tree.leads_to(node, main_end) && node != main_end;
        game.end = within_game ? main_end : game.tree.end_of(node);
        show(node);
    }

    void show_main(std::size_t ply) {
        detour.reset();
        game.end = main_end;
        show(game.line()[ply]);
    }

    /// Steps along the line. Stepping back past the start of a detour ends the detour.
    void step(long moves) {
        show(game.node_after(moves));
        if (detour && detour->end == game.end && !on_detour()) leave_detour(game.at);
    }

    /// The move of this line that has alternatives: the next, or else the latest.
    std::optional<game::NodeId> nearest_branch() const {
        const auto line = game.line();
        for (auto ply = std::min(game.ply() + 1, line.size() - 1); ply > 0; --ply) {
            if (game.tree[line[ply - 1]].children.size() > 1) return line[ply];
        }
        return std::nullopt;
    }

    /// Changes to the next or previous alternative at the nearest branch, which must exist.
    void change_line(int direction) {
        const game::NodeId branch = *nearest_branch();
        const bool ahead = game.tree[branch].parent == game.at;
        const auto siblings = game.tree[game.tree[branch].parent].children;
        const auto place = std::ranges::find(siblings, branch) - siblings.begin();
        show(siblings[(place + direction + std::ssize(siblings)) % siblings.size()]);
        if (ahead) step(-1);
    }

    /// A heading such as "Lines at move 11:" and a link for each alternative, the chosen one in
    /// brackets. Empty unless the board is just before or just after a branch.
    std::pair<std::string, std::vector<shell::Label>> branches(
        const std::function<void(game::NodeId)>& go) const {
        const auto branch = nearest_branch();
        if (!branch || game.tree[*branch].ply < game.ply()) return {};
        std::vector<shell::Label> links;
        for (const auto sibling : game.tree[game.tree[*branch].parent].children) {
            const auto move = G::shown(game.tree.before(sibling), *game.tree[sibling].move);
            links.push_back({.text = sibling == branch ? "[" + move + "]" : move,
                             .on_click = [=] { go(sibling); }});
        }
        return {text::tr("Lines at move {}:", game.tree[*branch].ply), links};
    }
};

}  // namespace study
