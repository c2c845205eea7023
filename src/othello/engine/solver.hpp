#pragma once

#include "othello/engine/last_squares.hpp"
#include "othello/engine/midgame.hpp"

namespace othello::engine {

/// The positions that some thread is searching now. A wrong answer only costs time.
class Claims {
public:
    bool held(Key key) const {
        return keys_[key % keys_.size()].load(std::memory_order_relaxed) == key;
    }
    void set(Key key, bool held) {
        keys_[key % keys_.size()].store(held ? key : 0, std::memory_order_relaxed);
    }

private:
    std::array<std::atomic<Key>, 4096> keys_{};
};

/// Exact search to the end of the game. It answers one question: is the margin above `alpha`?
/// Several threads may ask it at once; each puts off the moves that another has claimed, and later
/// finds their answers in the table.
template <class Kernel>
class Solver {
public:
    Solver(Midgame<Kernel> midgame, Table& table, Claims& claims, const ShouldStop& should_stop)
        : midgame_(midgame), table_(table), claims_(claims), should_stop_(should_stop) {}

    /// The score is a lower bound on the margin if it is above `alpha`, and else an upper bound.
    /// The mover must have a move.
    Best probe_root(Sides sides, int alpha, std::uint8_t favourite) {
        Children<Kernel> children(sides, Kernel::moves(sides));
        return best_child(children, {key_of(sides), std::popcount(sides.empties()), alpha},
                          favourite);
    }

private:
    /// From these numbers of empty squares upward, each technique pays for itself.
    static constexpr int ordering_from = 7;
    static constexpr int table_from = 8;
    static constexpr int evaluation_from = 11;
    static constexpr int sharing_from = 14;

    struct Node {
        Key key;
        int empties;
        int alpha;
    };

    int probe(Sides sides, int empties, int alpha) {
        if (empties >= table_from)
            return Kernel::template call<&Solver::probe_deep>(this, sides, empties, alpha);
        if (empties >= ordering_from)
            return Kernel::template call<&Solver::probe_shallow>(this, sides, empties, alpha);
        return probe_last<ordering_from - 1>(sides, empties, alpha);
    }

    template <int Empties>
    static int probe_last(Sides sides, int empties, int alpha) {
        if constexpr (Empties == 0)
            return final_margin(sides);
        else if (empties < Empties)
            return probe_last<Empties - 1>(sides, empties, alpha);
        else
            return descend<Kernel, Empties>(sides, alpha, odd_quadrants(sides.empties()));
    }

    int pass(Sides sides, int empties, int alpha) {
        if (Kernel::moves(sides.after_pass()) == 0) return final_margin(sides);
        return -probe(sides.after_pass(), empties, -alpha - 1);
    }

    /// The most that the mover can still get. Only worked out when it might be `alpha` or less.
    static int ceiling(Sides sides, int empties, int alpha) {
        const bool worth_a_look =
            alpha >= 2 * empties && square_count - 2 * std::popcount(sides.other) <= alpha;
        return worth_a_look ? square_count - 2 * std::popcount(stable_discs(sides)) : square_count;
    }

    /// Fewer replies make a smaller tree, and are usually better too.
    static int replies(Sides child) {
        constexpr Bits corners = 0x8100000000000081;
        const Bits moves = Kernel::moves(child);
        return std::popcount(moves) + std::popcount(moves & corners);
    }

    static int quick_cost(const Child& child, Bits odd) {
        return 2 * replies(child.sides()) - static_cast<int>(odd >> child.move & 1);
    }

    int probe_shallow(Sides sides, int empties, int alpha) {
        if (const int most = ceiling(sides, empties, alpha); most <= alpha) return most;
        const Bits moves = Kernel::moves(sides);
        if (moves == 0) return pass(sides, empties, alpha);
        Children<Kernel> children(sides, moves);
        const Bits odd = odd_quadrants(sides.empties());
        for (Child& child : children) child.cost = quick_cost(child, odd);
        int best = -infinity;
        for (Child* place = children.begin(); place != children.end() && best <= alpha; ++place)
            best = std::max(best, -probe(children.select(place).sides(), empties - 1, -alpha - 1));
        return best;
    }

    int probe_deep(Sides sides, int empties, int alpha) {
        if (empties >= sharing_from && should_stop_()) throw Stopped();
        if (const int most = ceiling(sides, empties, alpha); most <= alpha) return most;
        const Bits moves = Kernel::moves(sides);
        if (moves == 0) return pass(sides, empties, alpha);
        const Node node{key_of(sides), empties, alpha};
        const Finding known = table_.find(node.key);
        if (known.lower > alpha) return known.lower;
        if (known.upper <= alpha) return known.upper;
        Children<Kernel> children(sides, moves);
        const Best best = best_child(children, node, known.move);
        table_.store(node.key, empties, alpha, alpha + 1, best.score, best.move);
        return best.score;
    }

    Best best_child(Children<Kernel>& children, Node node, std::uint8_t favourite) {
        if (node.empties > table_from) {
            for (const Child& child : children) table_.prefetch(key_of(child.sides()));
        }
        if (node.empties > evaluation_from) {
            if (const Best known = best_known(children); known.score > node.alpha) return known;
        }
        order(children, node, favourite);
        if (node.empties >= sharing_from) return share_children(children, node);
        Best best;
        for (Child* place = children.begin(); place != children.end() && best.score <= node.alpha;
             ++place) {
            const Child& child = children.select(place);
            best.offer(-probe(child.sides(), node.empties - 1, -node.alpha - 1), child.move);
        }
        return best;
    }

    /// What the table already promises for the moves, before any is searched.
    Best best_known(Children<Kernel>& children) const {
        Best best;
        for (const Child& child : children)
            best.offer(-table_.find(key_of(child.sides())).upper, child.move);
        return best;
    }

    void order(Children<Kernel>& children, Node node, std::uint8_t favourite) {
        if (children.end() - children.begin() == 1) return;
        const int depth = std::max(0, (node.empties - 16) / 2);
        const Bits odd =
            odd_quadrants(children.begin()->sides().empties() | Bits{1} << children.begin()->move);
        for (Child& child : children) {
            if (child.move == favourite)
                child.cost = -infinity;
            else if (node.empties < evaluation_from)
                child.cost = quick_cost(child, odd);
            else
                child.cost =
                    midgame_.search(child.sides(), depth) + 2 * per_disc * replies(child.sides());
        }
    }

    /// The first move is searched by every thread, since it usually settles the matter.
    Best share_children(Children<Kernel>& children, Node node) {
        Best best;
        Child* put_off = children.begin();
        for (Child* place = children.begin(); place != children.end(); ++place) {
            const Child child = children.select(place);
            if (place != children.begin() && claims_.held(key_of(child.sides())))
                *put_off++ = child;
            else if (settles(child, node, best))
                return best;
        }
        for (Child* place = children.begin(); place != put_off && !settles(*place, node, best);)
            ++place;
        return best;
    }

    bool settles(const Child& child, Node node, Best& best) {
        if (const Finding known = table_.find(node.key); known.lower > node.alpha) {
            best = {known.lower, known.move};
            return true;
        }
        claims_.set(key_of(child.sides()), true);
        best.offer(-probe(child.sides(), node.empties - 1, -node.alpha - 1), child.move);
        claims_.set(key_of(child.sides()), false);
        return best.score > node.alpha;
    }

    Midgame<Kernel> midgame_;
    Table& table_;
    Claims& claims_;
    const ShouldStop& should_stop_;
};

}  // namespace othello::engine
