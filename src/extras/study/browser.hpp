#pragma once

#include "extras/study/panes.hpp"
#include "play/game/game.hpp"

namespace study {

/// Moves about a game's tree. The line that ends at `main_end` is the game; all others are
/// variations.
template <game::Rules G>
struct Browser {
    game::Game<G> game;
    game::NodeId main_end;

    /// A line that is shown for a while, such as an answer to `why`. It lasts while the board is on
    /// it.
    struct Detour {
        game::NodeId subject;     ///< The move that was asked about.
        game::NodeId first_move;  ///< That move, or one in its place.
        game::NodeId end;
        game::NodeId end_before;  ///< Of the line that it left.
        std::string words;
        std::uint64_t squares;  ///< That the words name.
    };
    std::optional<Detour> detour;

    bool on_detour() const {
        return detour && detour->end == game.end && game.tree.leads_to(detour->first_move, game.at);
    }

    void take_detour(game::NodeId subject, game::NodeId end, std::string words,
                     std::uint64_t squares) {
        const game::NodeId end_before = std::exchange(game.end, end);
        game.at = game.line()[game.tree[subject].ply];
        detour = {subject, game.at, end, end_before, std::move(words), squares};
    }

    void leave_detour(game::NodeId node) {
        game.end = std::exchange(detour, std::nullopt)->end_before;
        show(node);
    }

    bool on_main_line() const { return game.end == main_end; }

    /// The move that is about to be made, if the line has one.
    std::optional<game::NodeId> next() const {
        return game.at == game.end ? std::nullopt : std::optional(game.line()[game.ply() + 1]);
    }

    /// Stays on the present line if `node` is on it, and else takes the main one from there.
    void show(game::NodeId node) {
        if (on_detour() && !game.tree.leads_to(node, game.end)) detour.reset();
        if (!game.tree.leads_to(node, game.end))
            game.end = game.tree.leads_to(node, main_end) ? main_end : game.tree.end_of(node);
        game.at = node;
    }

    /// On the first line through `node`, since the one that the board was on is gone.
    void restart_at(game::NodeId node) {
        detour.reset();
        game.end = game.tree.leads_to(node, main_end) && node != main_end ? main_end
                                                                          : game.tree.end_of(node);
        game.at = node;
    }

    void show_main(std::size_t ply) {
        detour.reset();
        game.end = main_end;
        game.at = game.line()[ply];
    }

    /// Back past the start of a detour is back on the line that it left.
    void step(long moves) {
        game.at = game.node_after(moves);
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

    /// There must be a branch.
    void change_line(int direction) {
        const game::NodeId branch = *nearest_branch();
        const bool ahead = game.tree[branch].parent == game.at;
        const auto siblings = game.tree[game.tree[branch].parent].children;
        const auto place = std::ranges::find(siblings, branch) - siblings.begin();
        show(siblings[(place + direction + std::ssize(siblings)) % siblings.size()]);
        if (ahead) step(-1);
    }

    /// As "Lines at move 11:" and "f5", "[d3]", just before and just after a branch.
    std::pair<std::string, std::vector<Link>> branches(
        const std::function<void(game::NodeId)>& go) const {
        const auto branch = nearest_branch();
        if (!branch || game.tree[*branch].ply < game.ply()) return {};
        std::vector<Link> links;
        for (const auto sibling : game.tree[game.tree[*branch].parent].children) {
            const auto move = G::shown(game.tree.before(sibling), *game.tree[sibling].move);
            links.push_back({sibling == branch ? "[" + move + "]" : move, [=] { go(sibling); }});
        }
        return {text::tr("Lines at move {}:", game.tree[*branch].ply), links};
    }
};

}  // namespace study
