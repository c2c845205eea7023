#pragma once

#include <algorithm>
#include <span>

#include "play/game/notes.hpp"
#include "play/game/rules.hpp"
#include "play/game/value.hpp"
#include "support/base/time.hpp"

namespace game {

/// A position's place in its tree. It stays valid as the tree grows, and in every copy of the tree.
using NodeId = std::size_t;
inline constexpr NodeId root = 0;

/// Every position that has been reached from one start. A removed node is only unlinked, so all ids
/// stay valid.
template <Rules G>
class GameTree {
public:
    struct Node {
        typename G::State state;
        std::optional<typename G::Move> move;  ///< The move that led here. Empty at the root.
        NodeId parent = root;
        std::size_t ply = 0;
        std::vector<NodeId> children;    ///< The first is the main line.
        PerSide<base::Duration> clocks;  ///< The time left when this position arose.
        std::optional<Value> value;      ///< The move's value, from the engine or a record.
        Notes notes;
    };

    explicit GameTree(const typename G::State& start) : nodes_{Node{start}} {}

    const Node& operator[](NodeId id) const { return nodes_[id]; }
    std::size_t size() const { return nodes_.size(); }

    /// The position in which the move to `id` was made.
    const typename G::State& before(NodeId id) const { return nodes_[nodes_[id].parent].state; }

    /// Adds a legal move unless the tree has it already, and returns the node after it.
    NodeId add(NodeId parent, typename G::Move move) {
        if (const auto known = child(parent, move)) return *known;
        const Node& from = nodes_[parent];
        nodes_.push_back({G::after(from.state, move), move, parent, from.ply + 1});
        nodes_[parent].children.push_back(size() - 1);
        return size() - 1;
    }

    void set_clocks(NodeId id, PerSide<base::Duration> clocks) { nodes_[id].clocks = clocks; }
    void set_value(NodeId id, Value value) { nodes_[id].value = value; }
    Notes& notes(NodeId id) { return nodes_[id].notes; }

    /// Adds a line of legal moves, and returns the node after the last.
    NodeId add(NodeId parent, std::span<const typename G::Move> moves) {
        for (const auto& move : moves) parent = add(parent, move);
        return parent;
    }

    std::optional<NodeId> child(NodeId parent, typename G::Move move) const {
        for (const NodeId id : nodes_[parent].children) {
            if (nodes_[id].move == move) return id;
        }
        return std::nullopt;
    }

    /// The node that these moves lead to from the start, if it is there.
    std::optional<NodeId> find(std::span<const typename G::Move> moves) const {
        std::optional<NodeId> node = root;
        for (const auto& move : moves) node = node ? child(*node, move) : node;
        return node;
    }

    /// Cuts off the move to `id`, and all that follows it.
    void remove(NodeId id) { std::erase(nodes_[nodes_[id].parent].children, id); }

    /// Puts the move to `id` before the others of its position.
    void make_first(NodeId id) {
        auto& siblings = nodes_[nodes_[id].parent].children;
        const auto place = std::ranges::find(siblings, id);
        std::rotate(siblings.begin(), place, place + 1);
    }

    /// Makes the line to `id` the main one.
    void promote(NodeId id) {
        for (; id != root; id = nodes_[id].parent) make_first(id);
    }

    // The next three take another tree from the same start.

    /// Adds the other tree's lines and notes to this one's.
    void merge(const GameTree& other) {
        for (const auto& [own, theirs] : add_lines(other)) notes(own).merge(other[theirs].notes);
    }

    /// Adds the other tree's lines. Its notes and its order of moves replace this one's.
    void graft(const GameTree& other) {
        const auto pairs = add_lines(other);
        for (auto pair = pairs.rbegin(); pair != pairs.rend(); ++pair) {
            const auto [own, theirs] = *pair;
            notes(own) = other[theirs].notes;
            if (own != root) make_first(own);
        }
    }

    /// Removes the lines that the other tree lacks.
    void keep_only(const GameTree& other) {
        for (const auto& [own, theirs] : add_lines(other)) {
            std::erase_if(nodes_[own].children, [&, node = theirs](NodeId id) {
                return !other.child(node, *nodes_[id].move);
            });
        }
    }

    /// The node and all that follow it, each after its parent.
    std::vector<NodeId> subtree(NodeId id) const {
        std::vector<NodeId> ids{id};
        for (std::size_t next = 0; next < ids.size(); ++next) {
            const auto& children = nodes_[ids[next]].children;
            ids.insert(ids.end(), children.begin(), children.end());
        }
        return ids;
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

    /// The moves to `id` as they are typed, with spaces between. The first `skipped` are left out.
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
    /// Adds the other tree's moves. Returns pairs of a node here and the same node there.
    std::vector<std::pair<NodeId, NodeId>> add_lines(const GameTree& other) {
        std::vector<std::pair<NodeId, NodeId>> pairs{{root, root}};
        for (std::size_t next = 0; next < pairs.size(); ++next) {
            const auto [own, theirs] = pairs[next];
            if (!nodes_[own].value) nodes_[own].value = other[theirs].value;
            for (const NodeId id : other[theirs].children)
                pairs.emplace_back(add(own, *other[id].move), id);
        }
        return pairs;
    }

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
