#pragma once

#include <span>

#include "play/game/terms.hpp"
#include "play/game/tree.hpp"

namespace game {

/// Everything needed to begin a game.
template <Rules G>
struct Plan : Terms {
    typename G::Setup setup;
    std::vector<typename G::Move> opening;  ///< Moves that are given rather than chosen.

    /// Changes the starting position, and drops the opening that belonged to the old one.
    void start_from(typename G::Setup start) {
        setup = std::move(start);
        opening.clear();
        balanced = false;
    }

    bool operator==(const Plan&) const = default;
};

/// An ending that the rules did not bring about, such as a resignation.
struct Forfeit {
    Outcome outcome;
    NodeId node = root;
};

/// How a game ended, in as much detail as a record file gives.
struct Result {
    using By = Outcome::Reason;

    std::optional<Side> winner;  ///< Empty for a draw.
    std::optional<PerSide<int>> score;
    By by = By::Rules;
    std::optional<double> margin;  ///< The first side's lead, if the file gives that and no score.

    static Result of(PerSide<int> score) {
        if (score.first == score.second) return {std::nullopt, score};
        return {score.first > score.second ? Side::First : Side::Second, score};
    }

    Outcome outcome() const { return {winner, by}; }
    bool operator==(const Result&) const = default;
};

/// What a record file says of a game, beside its moves and its players.
struct Heading {
    std::string event;
    std::string date;
    std::optional<Result> stated_result;
    PerSide<std::string> time_controls;  ///< In GGF's spelling, as "05:00/00:03".
    NodeId result_node = root;           ///< The end of the line that had the stated result.
    std::vector<Tag> tags;
};

/// A tree of positions, a place in it, and the players' terms. It is a value: whoever only looks
/// at a game takes a copy. The game in progress belongs to the Arbiter.
template <Rules G>
struct Game : Plan<G> {
    using Moves = std::span<const typename G::Move>;

    GameTree<G> tree{G::start(this->setup)};
    NodeId at = root;
    NodeId end = root;  ///< The last node of the line that `at` is on: how far redo goes.
    std::optional<Forfeit> forfeit;
    std::optional<Heading> heading;

    const typename G::State& state() const { return tree[at].state; }
    /// The number of moves so far, counting a given opening but not forced passes.
    std::size_t ply() const { return tree[at].ply; }
    Side mover() const { return G::mover(state()); }

    /// A copy of the game after these legal moves.
    Game after(Moves moves) const {
        Game copy = *this;
        copy.at = copy.end = copy.tree.add(at, moves);
        return copy;
    }

    /// The root, and the node after each move of this line, including moves that were undone.
    std::vector<NodeId> line() const { return tree.path(end); }

    /// The node `moves` further along the line, or back if that is negative. It stops at
    /// `first_ply`.
    NodeId node_after(long moves, std::size_t first_ply = 0) const {
        const auto nodes = line();
        const long wanted = static_cast<long>(ply()) + moves;
        return nodes[std::clamp(wanted, static_cast<long>(first_ply), std::ssize(nodes) - 1)];
    }

    std::optional<Outcome> outcome() const { return outcome_at(at); }
    std::optional<Outcome> outcome_at(NodeId node) const {
        return forfeit && forfeit->node == node ? forfeit->outcome : G::result(tree[node].state);
    }

    /// Like `outcome_at`, but a record's stated result counts too.
    std::optional<Outcome> result_at(NodeId node) const {
        const auto result = outcome_at(node);
        if (result || !heading || heading->result_node != node || !heading->stated_result)
            return result;
        return heading->stated_result->outcome();
    }

    /// Whether the move to `node` left the other side with no move, so that it passed.
    bool passed_at(NodeId node) const {
        return node != root && G::mover(tree[node].state) == G::mover(tree.before(node));
    }

    /// Whether the move to `node` is of an opening that the players did not choose.
    bool is_given(NodeId node) const {
        if (tree[node].ply > this->opening.size()) return false;
        const auto moves = tree.moves_to(node);
        return std::equal(moves.begin(), moves.end(), this->opening.begin());
    }
    bool computer_to_move() const { return this->seats[mover()].computer && !outcome(); }
    bool clock_runs() const { return this->clock && ply() > this->clock->first_ply && !outcome(); }

    /// Whether the players have made a move of their own, or ended the game.
    bool begun() const { return !is_given(at) || outcome(); }

    /// Whether the players have made no move of their own, not even one that they undid.
    bool untouched() const {
        for (NodeId node = root; node < tree.size(); ++node) {
            if (!is_given(node)) return false;
        }
        return !outcome();
    }

    /// Whether the game is over, and adds to the score.
    bool is_scored() const { return outcome() && !this->moved_for_computer; }

    /// The moves of the line, without the given opening.
    std::vector<typename G::Move> chosen_moves() const {
        const auto moves = tree.moves_to(end);
        return {moves.begin() + std::min(moves.size(), this->opening.size()), moves.end()};
    }

    /// The positions before this one, from the start.
    std::vector<typename G::State> earlier_states() const {
        std::vector<typename G::State> states;
        for (const NodeId id : tree.path(at)) {
            if (id != at) states.push_back(tree[id].state);
        }
        return states;
    }

    /// How often the position at `node` has occurred so far, including at `node` itself.
    int occurrences(NodeId node) const
        requires Cycles<G>
    {
        int count = 1;
        for (NodeId id = node; id != root; id = tree[id].parent)
            count += G::same(tree.before(id), tree[node].state) ? 1 : 0;
        return count;
    }

    /// The match score. It includes this game once that is over.
    Match match() const {
        if (!is_scored()) return this->match_before;
        return this->match_before.after(*outcome(), G::tie_break(state(), *outcome()));
    }

    /// The plan for playing the same game again from its start.
    Plan<G> plan() const { return {this->afresh(), this->setup, this->opening}; }

    /// A plan with this game's start and opening, under other terms.
    Plan<G> plan_under(Terms terms) const {
        terms.balanced = !this->opening.empty();
        return {terms, this->setup, this->opening};
    }

    Scoreboard scoreboard() const {
        return {*this,
                G::about.colors,
                mover(),
                outcome(),
                match(),
                clock_runs(),
                G::is_arranged(this->setup)};
    }
};

}  // namespace game
