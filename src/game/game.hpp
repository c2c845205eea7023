#pragma once

#include <span>

#include "game/terms.hpp"
#include "game/tree.hpp"

namespace game {

/// All that it takes to begin a game.
template <Rules G>
struct Plan : Terms {
    typename G::Setup setup;
    std::string note;  ///< What had to be assumed to make it, for the players to be told.
};

/// An ending that the rules did not bring about.
struct Forfeit {
    Outcome outcome;
    NodeId node = root;
};

/// What a record file says of a game, beside its moves and its players.
struct Heading {
    std::string event;
    std::string date;
    std::optional<Outcome> result;
    std::optional<PerSide<int>> score;
    PerSide<std::string> time_controls;
    NodeId end = root;  ///< Of the line that had this result.
};

/// A tree of positions, a place in it, and the players' terms. It is a value: whoever only looks
/// at a game takes a copy.
template <Rules G>
struct Game : Plan<G> {
    using Moves = std::span<const typename G::Move>;

    GameTree<G> tree{G::start(this->setup)};
    NodeId at = root;
    NodeId end = root;  ///< Of the line that `at` is on: how far redo goes.
    std::optional<Forfeit> forfeit;
    std::optional<Heading> heading;
    std::optional<PerSide<TimeControl>> past_controls;  ///< Of a copy that has no clock any more.
    PerSide<bool> past_computers;  ///< Likewise: whose moves the computer made.
    bool names_opening = true;     ///< Not in an exercise, whose moves only set it up.

    /// Stands after the plan's opening and then the `given` moves, which take no time.
    static Game begin(Plan<G> plan, Random& random, Moves given = {}) {
        G::prepare(plan.setup, random);
        Game game{std::move(plan)};
        if (game.clock) game.tree.set_clocks(root, game.clock->left);
        game.give(G::opening(game.setup));
        game.give(given);
        return game;
    }

    const typename G::State& state() const { return tree[at].state; }
    std::size_t ply() const { return tree[at].ply; }
    Side mover() const { return G::mover(state()); }

    /// The root, and the node after each move of this line, those undone too.
    std::vector<NodeId> line() const { return tree.path(end); }

    std::optional<Outcome> outcome() const { return outcome_at(at); }
    std::optional<Outcome> outcome_at(NodeId node) const {
        return forfeit && forfeit->node == node ? forfeit->outcome : G::result(tree[node].state);
    }

    /// Likewise, or else as the record that it came from has it.
    std::optional<Outcome> result_at(NodeId node) const {
        const auto result = outcome_at(node);
        return !result && heading && heading->end == node ? heading->result : result;
    }

    /// Whether the move to `node` is of an opening that the players did not choose.
    bool is_given(NodeId node) const { return tree[node].ply <= G::opening(this->setup).size(); }
    bool computer_to_move() const { return this->seats[mover()].computer && !outcome(); }
    bool clock_runs() const { return this->clock && ply() > this->clock->first_ply && !outcome(); }

    /// Whether the players have made a move of their own, or ended the game.
    bool begun() const { return ply() > G::opening(this->setup).size() || outcome(); }

    /// The positions before this one, from the start.
    std::vector<typename G::State> earlier_states() const {
        std::vector<typename G::State> states;
        for (const NodeId id : tree.path(at)) {
            if (id != at) states.push_back(tree[id].state);
        }
        return states;
    }

    /// How often the position at `node` has stood on the way there, that time included.
    int occurrences(NodeId node) const
        requires Cycles<G>
    {
        int count = 1;
        for (NodeId id = node; id != root; id = tree[id].parent)
            count += G::same(tree.before(id), tree[node].state) ? 1 : 0;
        return count;
    }

    /// The score, with this game if it is over.
    Match match() const {
        const auto result = outcome();
        return result ? this->earlier.after(*result, G::tie_break(state(), *result))
                      : this->earlier;
    }

    /// Makes legal moves. A line that was undone stays in the tree.
    void play(Moves moves) {
        for (const auto& move : moves) {
            if (auto& timer = this->clock) {
                timer->first_ply = std::min(timer->first_ply, ply());
                timer->left[mover()] += timer->controls[mover()].increment;
            }
            step(move);
        }
    }

    /// Likewise for moves that nobody spent time on.
    void give(Moves moves) {
        for (const auto& move : moves) step(move);
        if (this->clock) this->clock->first_ply = ply();
    }

    /// Stands at another position, with the clocks as they were there.
    void go_to(NodeId node) {
        at = node;
        if (this->clock) this->clock->left = tree[at].clocks;
    }

    /// Stands so many moves further along the line, or back, but not before `first_ply`.
    void slide(long moves, std::size_t first_ply = 0) {
        const auto nodes = line();
        at = nodes[std::clamp(static_cast<long>(ply()) + moves, static_cast<long>(first_ply),
                              std::ssize(nodes) - 1)];
    }

    /// Charges a running clock to the side to move, who loses when it is used up.
    void spend(Duration time) {
        if (!clock_runs()) return;
        Duration& left = this->clock->left[mover()];
        left = std::max(Duration(0), left - time);
        if (left == Duration(0)) forfeit = {{other(mover()), Outcome::Reason::Time}, at};
    }

    /// The colours swap, unless this is a game of a match that has yet to count.
    bool rematch_swaps() const { return this->earlier.length == 0 || outcome(); }

    Plan<G> rematch() const {
        Terms terms = *this;
        terms.earlier = match().over() ? Match{terms.earlier.length} : match();
        return {terms.afresh(rematch_swaps()),
                G::rematch(this->setup, {rematch_swaps(), terms.earlier.played()})};
    }

    Scoreboard scoreboard() const {
        return {*this, G::colors(), mover(), outcome(), match(), clock_runs()};
    }

private:
    void step(const typename G::Move& move) {
        end = at = tree.add(at, move);
        if (this->clock) tree.set_clocks(at, this->clock->left);
    }
};

}  // namespace game
