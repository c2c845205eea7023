#pragma once

#include <span>

#include "othello/analysis/engine/last_squares.hpp"
#include "othello/analysis/engine/midgame.hpp"

namespace othello::engine {

/// Searches to the end of the game, to tell whether the margin is above `alpha`. Each thread has
/// its own Solver. A thread defers the moves that another is searching, and later finds their
/// answers in the table (ABDADA).
template <class Kernel>
class Solver {
public:
    Solver(Memory& memory, Table<Proof>& small_table, Midgame<Kernel>& midgame,
           SearchControl& control)
        : midgame_(midgame),
          table_(memory.proofs),
          small_table_(small_table),
          busy_(memory.busy),
          control_(control) {}

    /// Returns a lower bound on the margin if the margin is above `alpha`, and else an upper bound.
    int probe(Sides sides, int alpha) {
        return probe(sides, std::popcount(sides.empties()), alpha);
    }

    int certainty = full_certainty;

private:
    /// The least number of empty squares at which each technique saves time.
    static constexpr int table_from = 9;
    static constexpr int main_table_from = 12;
    static constexpr int evaluation_from = 13;
    static constexpr int probcut_from = 12;
    static constexpr int deferring_from = 14;

    struct Node {
        Sides sides;
        int empties;
        int alpha;
    };

    int probe(Sides sides, int empties, int alpha) {
        if (empties >= table_from)
            return Kernel::template call<&Solver::probe_deep>(this, sides, empties, alpha);
        return probe_last<table_from - 1>(sides, Kernel::moves(sides), empties, alpha);
    }

    /// Picks the copy of LastSquares that is compiled for this number of empty squares.
    template <int Empties>
    int probe_last(Sides sides, Bits moves, int empties, int alpha) {
        if constexpr (Empties == 0) {
            return final_margin(sides);
        } else {
            if (empties < Empties)
                return Kernel::template call<&Solver::probe_last<Empties - 1>>(this, sides, moves,
                                                                               empties, alpha);
            const auto result = LastSquares<Kernel>::template probe<Empties>(
                sides, moves, alpha, odd_quadrants(sides.empties()));
            control_.nodes += result.nodes;
            return result.score;
        }
    }

    int pass(Sides sides, int empties, int alpha) {
        if (Kernel::moves(sides.after_pass()) == 0) return final_margin(sides);
        return -probe(sides.after_pass(), empties, -alpha - 1);
    }

    Table<Proof>& table_for(int empties) const {
        return empties < main_table_from ? small_table_ : table_;
    }

    /// The position's table entry. An entry less certain than this search gives only its move.
    Proof look_up(Sides sides, int empties) const {
        const Proof known = table_for(empties).find(sides);
        return known.certainty >= certainty ? known : Proof{.move = known.move};
    }

    int probe_deep(Sides sides, int empties, int alpha) {
        ++control_.nodes;
        if (empties >= evaluation_from) control_.check();
        if (const int most = stability_bound(sides, empties, alpha); most <= alpha) return most;
        const Bits moves = Kernel::moves(sides);
        if (moves == 0) return pass(sides, empties, alpha);
        const Proof known = look_up(sides, empties);
        if (known.lower > alpha) return known.lower;
        if (known.upper <= alpha) return known.upper;
        const Node node{sides, empties, alpha};
        if (const Cut cut = probcut(node); cut != Cut::None)
            return cut == Cut::High ? (alpha + 2) & ~1 : alpha & ~1;
        const bool few =
            empties < evaluation_from && std::popcount(moves) <= MovePicker<Kernel>::capacity;
        const Best best =
            few ? best_of_few(node, moves, known.move) : best_child(node, moves, known.move);
        store(node, known, best);
        return best.score;
    }

    Cut probcut(Node node) {
        if (certainty == full_certainty || node.empties < probcut_from) return Cut::None;
        const int shallow = std::max(0, (node.empties - 7) / 4 * 2);
        const int between = ((node.alpha & ~1) + 1) * per_disc;  // Margins are even.
        return midgame_.probcut(node.sides, node.empties & ~1, shallow, between,
                                sigmas_by_certainty[certainty]);
    }

    void store(Node node, Proof known, Best best) {
        const auto level =
            static_cast<std::uint8_t>(node.empties < probcut_from ? full_certainty : certainty);
        Proof proof =
            known.certainty == level ? known : Proof{.certainty = level, .move = known.move};
        if (best.score > node.alpha) {
            proof.lower = static_cast<std::int8_t>(best.score);
            proof.move = best.move;
        } else {
            proof.upper = static_cast<std::int8_t>(best.score);
        }
        table_for(node.empties).store(node.sides, proof, std::min(node.empties, 63));
    }

    Best best_of_few(Node node, Bits moves, std::uint8_t table_move) {
        MovePicker<Kernel> picker(node.sides, moves, odd_quadrants(node.sides.empties()),
                                  is_among(table_move, moves) ? Bits{1} << table_move : 0);
        Best best;
        for (int left = std::popcount(moves); left > 0 && best.score <= node.alpha; --left) {
            const auto [child, replies, move] = picker.next();
            const int score =
                node.empties > table_from
                    ? -probe(child, node.empties - 1, -node.alpha - 1)
                    : -probe_last<table_from - 1>(child, replies, table_from - 1, -node.alpha - 1);
            best.update(score, std::countr_zero(move));
        }
        return best;
    }

    Best best_child(Node node, Bits moves, std::uint8_t table_move) {
        Children<Kernel> children(node.sides, moves);
        if (node.empties > table_from) {
            for (const Child& child : children) table_for(node.empties - 1).prefetch(child.sides());
        }
        Best best;
        if (node.empties >= evaluation_from) {
            // Enhanced transposition cutoff: a child's entry may already be good enough.
            for (const Child& child : children)
                best.update(-look_up(child.sides(), node.empties - 1).upper, child.move);
            if (best.score > node.alpha) return best;
            best = {};
        }
        Child* first = children.begin();
        if (is_among(table_move, moves)) {
            for (Child& child : children) child.cost = child.move == table_move ? 0 : 1;
            if (fails_high(children.select(first++), node, best)) return best;
        }
        order({first, children.end()}, node);
        if (node.empties >= deferring_from) return best_child_shared(children, first, node, best);
        for (; first != children.end(); ++first) {
            if (fails_high(children.select(first), node, best)) break;
        }
        return best;
    }

    void order(std::span<Child> children, Node node) {
        if (children.size() <= 1) return;
        const int depth = std::max(0, (node.empties - 18) / 2);
        // Where every move will have to be tried, their order hardly matters.
        const bool quick = node.empties < evaluation_from ||
                           midgame_.evaluate(node.sides) < (node.alpha - 8) * per_disc;
        const Bits odd = odd_quadrants(node.sides.empties());
        const int beta = (12 - node.alpha) * per_disc;
        const int alpha = (-24 - node.alpha) * per_disc;
        for (Child& child : children) {
            const Bits replies = Kernel::moves(child.sides());
            child.cost = quick ? quick_cost(replies, Bits{1} << child.move, odd)
                               : midgame_.search(child.sides(), depth, alpha, beta) +
                                     5 * per_disc / 2 * weighted_mobility(replies);
        }
    }

    /// Finds the best child with other threads. All search the first move, which usually cuts off.
    Best best_child_shared(Children<Kernel>& children, Child* first, Node node, Best best) {
        Child* deferred_end = first;
        for (Child* place = first; place != children.end(); ++place) {
            const Child child = children.select(place);
            if (place != children.begin() && busy_.contains(key_of(child.sides())))
                *deferred_end++ = child;
            else if (fails_high_shared(child, node, best))
                return best;
        }
        for (Child* place = first; place != deferred_end; ++place) {
            if (fails_high_shared(*place, node, best)) break;
        }
        return best;
    }

    /// Marks the child as busy while it is searched. Another thread may have found a cutoff for the
    /// node meanwhile.
    bool fails_high_shared(const Child& child, Node node, Best& best) {
        if (const Proof known = look_up(node.sides, node.empties); known.lower > node.alpha) {
            best = {known.lower, known.move};
            return true;
        }
        busy_.insert(key_of(child.sides()));
        const bool cutoff = fails_high(child, node, best);
        busy_.erase(key_of(child.sides()));
        return cutoff;
    }

    /// Whether the child gives a cutoff. Searches it, and updates `best`.
    bool fails_high(const Child& child, Node node, Best& best) {
        best.update(-probe(child.sides(), node.empties - 1, -node.alpha - 1), child.move);
        return best.score > node.alpha;
    }

    Midgame<Kernel>& midgame_;
    Table<Proof>& table_;
    Table<Proof>& small_table_;
    BusyPositions& busy_;
    SearchControl& control_;
};

}  // namespace othello::engine
