#pragma once

#include <span>

#include "othello/engine/last_squares.hpp"
#include "othello/engine/midgame.hpp"

namespace othello::engine {

/// A search to the end may still prune what the midgame search finds hopeless by so many spreads.
/// Certainty is a place in this list, or one past it for a search that prunes nothing.
inline constexpr std::array spreads_by_certainty{0.8F, 1.3F, 2.0F};
inline constexpr int full_certainty = spreads_by_certainty.size();

/// Search to the end of the game. It answers one question: is the margin above `alpha`? Several
/// threads may ask it at once; each puts off the moves that another has claimed, and later finds
/// their answers in the table. One for each thread.
template <class Kernel>
class Solver {
public:
    Solver(Memory& memory, Table<Proof>& small_table, Midgame<Kernel>& midgame, Watch& watch)
        : midgame_(midgame),
          table_(memory.proofs),
          small_table_(small_table),
          claims_(memory.claims),
          watch_(watch) {}

    /// A lower bound on the margin if it is above `alpha`, and else an upper bound.
    int probe(Sides sides, int alpha) {
        return probe(sides, std::popcount(sides.empties()), alpha);
    }

    int certainty = full_certainty;

private:
    /// From these numbers of empty squares upward, each technique pays for itself.
    static constexpr int table_from = 9;
    static constexpr int main_table_from = 12;
    static constexpr int evaluation_from = 13;
    static constexpr int pruning_from = 12;
    static constexpr int sharing_from = 14;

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
            watch_.nodes += result.nodes;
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

    /// With open bounds, if what the table has is less certain than this search.
    Proof look_up(Sides sides, int empties) const {
        const Proof known = table_for(empties).find(sides);
        return known.certainty >= certainty ? known : Proof{.move = known.move};
    }

    int probe_deep(Sides sides, int empties, int alpha) {
        ++watch_.nodes;
        if (empties >= evaluation_from) watch_.check();
        if (const int most = ceiling(sides, empties, alpha); most <= alpha) return most;
        const Bits moves = Kernel::moves(sides);
        if (moves == 0) return pass(sides, empties, alpha);
        const Proof known = look_up(sides, empties);
        if (known.lower > alpha) return known.lower;
        if (known.upper <= alpha) return known.upper;
        const Node node{sides, empties, alpha};
        if (const int side = foresee(node)) return side > 0 ? (alpha + 2) & ~1 : alpha & ~1;
        const bool few = empties < evaluation_from && std::popcount(moves) <= Brood<Kernel>::most;
        const Best best =
            few ? best_of_few(node, moves, known.move) : best_child(node, moves, known.move);
        remember(node, known, best);
        return best.score;
    }

    int foresee(Node node) {
        if (certainty == full_certainty || node.empties < pruning_from) return 0;
        const int shallow = std::max(0, (node.empties - 7) / 4 * 2);
        const int between = ((node.alpha & ~1) + 1) * per_disc;  // Margins are even.
        return midgame_.foresee(node.sides, node.empties & ~1, shallow, between,
                                spreads_by_certainty[certainty]);
    }

    void remember(Node node, Proof known, Best best) {
        const auto level =
            static_cast<std::uint8_t>(node.empties < pruning_from ? full_certainty : certainty);
        Proof proof =
            known.certainty == level ? known : Proof{.certainty = level, .move = known.move};
        (best.score > node.alpha ? proof.lower : proof.upper) =
            static_cast<std::int8_t>(best.score);
        if (best.score > node.alpha) proof.move = best.move;
        table_for(node.empties).store(node.sides, proof, std::min(node.empties, 63));
    }

    Best best_of_few(Node node, Bits moves, std::uint8_t favourite) {
        Brood<Kernel> brood(node.sides, moves, odd_quadrants(node.sides.empties()),
                            is_among(favourite, moves) ? Bits{1} << favourite : 0);
        Best best;
        for (int left = std::popcount(moves); left > 0 && best.score <= node.alpha; --left) {
            const auto [child, replies, move] = brood.take_next();
            best.offer(
                node.empties > table_from
                    ? -probe(child, node.empties - 1, -node.alpha - 1)
                    : -probe_last<table_from - 1>(child, replies, table_from - 1, -node.alpha - 1),
                std::countr_zero(move));
        }
        return best;
    }

    Best best_child(Node node, Bits moves, std::uint8_t favourite) {
        Children<Kernel> children(node.sides, moves);
        if (node.empties > table_from) {
            for (const Child& child : children) table_for(node.empties - 1).prefetch(child.sides());
        }
        Best best;
        if (node.empties >= evaluation_from) {
            // The table may already promise enough for one of the moves.
            for (const Child& child : children)
                best.offer(-look_up(child.sides(), node.empties - 1).upper, child.move);
            if (best.score > node.alpha) return best;
            best = {};
        }
        Child* first = children.begin();
        if (is_among(favourite, moves)) {
            for (Child& child : children) child.cost = child.move == favourite ? 0 : 1;
            if (settles(children.select(first++), node, best)) return best;
        }
        order({first, children.end()}, node);
        if (node.empties >= sharing_from) return share_children(children, first, node, best);
        for (; first != children.end() && !settles(children.select(first), node, best);) ++first;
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
                                     5 * per_disc / 2 * weight_of(replies);
        }
    }

    /// The first move is searched by every thread, since it usually settles the matter.
    Best share_children(Children<Kernel>& children, Child* first, Node node, Best best) {
        Child* put_off = first;
        for (Child* place = first; place != children.end(); ++place) {
            const Child child = children.select(place);
            if (place != children.begin() && claims_.held(key_of(child.sides())))
                *put_off++ = child;
            else if (settles_if_open(child, node, best))
                return best;
        }
        for (Child* place = first; place != put_off && !settles_if_open(*place, node, best);)
            ++place;
        return best;
    }

    /// Another thread may have settled the node meanwhile.
    bool settles_if_open(const Child& child, Node node, Best& best) {
        if (const Proof known = look_up(node.sides, node.empties); known.lower > node.alpha) {
            best = {known.lower, known.move};
            return true;
        }
        claims_.set(key_of(child.sides()), true);
        const bool settled = settles(child, node, best);
        claims_.set(key_of(child.sides()), false);
        return settled;
    }

    bool settles(const Child& child, Node node, Best& best) {
        best.offer(-probe(child.sides(), node.empties - 1, -node.alpha - 1), child.move);
        return best.score > node.alpha;
    }

    Midgame<Kernel>& midgame_;
    Table<Proof>& table_;
    Table<Proof>& small_table_;
    Claims& claims_;
    Watch& watch_;
};

}  // namespace othello::engine
