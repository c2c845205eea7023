#pragma once

#include <algorithm>
#include <span>
#include <tuple>

#include "base/time.hpp"
#include "game/notes.hpp"
#include "game/rules.hpp"
#include "game/value.hpp"

namespace game {

/// A position's place in its tree. It stays good for ever, and in every copy.
using NodeId = std::size_t;
inline constexpr NodeId root = 0;

/// Every position that has been reached from one start. It only grows.
template <Rules G>
class GameTree {
public:
    struct Node {
        typename G::State state;
        std::optional<typename G::Move> move;  ///< That led here. Empty at the root.
        NodeId parent = root;
        std::size_t ply = 0;
        std::vector<NodeId> children;     ///< The first is the main line.
        PerSide<base::Duration> clocks;   ///< As this position arose.
        std::optional<Rating<G>> rating;  ///< Of the move, once it is reviewed.
        std::optional<Value> value;       ///< Of the move, from a rating or a record.
        Notes notes;
    };

    explicit GameTree(const typename G::State& start) : nodes_{Node{start}} {}

    const Node& operator[](NodeId id) const { return nodes_[id]; }
    std::size_t size() const { return nodes_.size(); }

    /// The position in which the move to `id` was made.
    const typename G::State& before(NodeId id) const { return nodes_[nodes_[id].parent].state; }

    /// The node after a legal move, which may be there already.
    NodeId add(NodeId parent, typename G::Move move) {
        for (const NodeId child : nodes_[parent].children) {
            if (nodes_[child].move == move) return child;
        }
        const Node& from = nodes_[parent];
        nodes_.push_back({G::after(from.state, move), move, parent, from.ply + 1});
        nodes_[parent].children.push_back(size() - 1);
        return size() - 1;
    }

    void set_clocks(NodeId id, PerSide<base::Duration> clocks) { nodes_[id].clocks = clocks; }
    void set_value(NodeId id, Value value) { nodes_[id].value = value; }
    Notes& notes(NodeId id) { return nodes_[id].notes; }
    void rate(NodeId id, const Rating<G>& rating) {
        nodes_[id].rating = rating;
        set_value(id, rating.played.value);
    }

    /// The node after a line of legal moves.
    NodeId add(NodeId parent, std::span<const typename G::Move> moves) {
        for (const auto& move : moves) parent = add(parent, move);
        return parent;
    }

    /// Adds the lines, ratings and comments of another tree from the same start.
    void graft(const GameTree& other) {
        std::vector<NodeId> ids;
        for (const Node& node : other.nodes_) {
            Node& own =
                nodes_[ids.emplace_back(node.move ? add(ids[node.parent], *node.move) : root)];
            std::tie(own.rating, own.value, own.notes) =
                std::tie(node.rating, node.value, node.notes);
        }
    }

    /// Makes the line to `id` the main one.
    void promote(NodeId id) {
        for (; id != root; id = nodes_[id].parent) {
            auto& siblings = nodes_[nodes_[id].parent].children;
            const auto place = std::ranges::find(siblings, id);
            std::rotate(siblings.begin(), place, place + 1);
        }
    }

    /// The root, and then the node after each move as far as `id`.
    std::vector<NodeId> path(NodeId id) const {
        std::vector<NodeId> ids(nodes_[id].ply + 1, root);
        for (; id != root; id = nodes_[id].parent) ids[nodes_[id].ply] = id;
        return ids;
    }

    std::vector<typename G::Move> moves_to(NodeId id) const {
        std::vector<typename G::Move> moves;
        for (const NodeId step : path(id)) {
            if (step != root) moves.push_back(*nodes_[step].move);
        }
        return moves;
    }

    /// The moves to `id` but for the first `skipped`, as they are typed and with spaces between.
    std::string text_to(NodeId id, std::size_t skipped = 0) const {
        std::string moves;
        for (const NodeId step : path(id)) {
            if (nodes_[step].ply <= skipped) continue;
            moves += (moves.empty() ? "" : " ") + G::text(before(step), *nodes_[step].move);
        }
        return moves;
    }

    bool leads_to(NodeId id, NodeId end) const {
        while (nodes_[end].ply > nodes_[id].ply) end = nodes_[end].parent;
        return end == id;
    }

    /// Where the main line from `id` stops.
    NodeId end_of(NodeId id) const {
        while (!nodes_[id].children.empty()) id = nodes_[id].children.front();
        return id;
    }

private:
    std::vector<Node> nodes_;
};

/// A line of legal moves as it is typed, with spaces between.
template <Rules G>
std::string line_text(typename G::State state, const std::vector<typename G::Move>& moves,
                      decltype(&G::text) word = G::text) {
    std::string words;
    for (const auto& move : moves) {
        words += (words.empty() ? "" : " ") + word(state, move);
        state = G::after(state, move);
    }
    return words;
}

}  // namespace game
