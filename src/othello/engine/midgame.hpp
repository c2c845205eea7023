#pragma once

#include "othello/engine/search.hpp"

namespace othello::engine {

/// Alpha-beta search to a fixed depth, which estimates the final margin in eighths of a disc.
template <class Kernel>
class Midgame {
public:
    Midgame(Weights weights, Table& table, const ShouldStop& should_stop)
        : weights_(weights), table_(table), should_stop_(should_stop) {}

    /// A score outside `alpha` and `beta` is only a bound.
    int search(Sides sides, int depth, int alpha = -infinity, int beta = infinity) {
        if (depth == 0) return Kernel::template call<&Midgame::evaluate>(this, sides);
        return Kernel::template call<&Midgame::expand>(this, sides, depth, alpha, beta);
    }

    /// Tries a narrow window first, since most moves only need to be shown no better than the best.
    int search_child(Sides child, int depth, int alpha, int beta, bool first) {
        if (!first && beta > alpha + 1) {
            const int score = -search(child, depth, -alpha - 1, -alpha);
            if (score <= alpha || score >= beta) return score;
        }
        return -search(child, depth, -beta, -alpha);
    }

private:
    int evaluate(Sides sides) const {
        const Bits own_moves = Kernel::moves(sides);
        const Bits other_moves = Kernel::moves(sides.after_pass());
        if ((own_moves | other_moves) == 0) return final_margin(sides) * per_disc;
        const auto* stage = &weights_[stage_start(std::popcount(sides.empties()))];
        int sum = 0;
        patterns_.for_each_feature(sides, own_moves, other_moves,
                                   [&](int feature) { sum += stage[feature]; });
        return std::clamp(sum, -63 * per_disc,
                          63 * per_disc);  // No guess outranks a sure wipe-out.
    }

    int expand(Sides sides, int depth, int alpha, int beta) {
        const Bits moves = Kernel::moves(sides);
        if (moves == 0) {
            if (Kernel::moves(sides.after_pass()) == 0) return final_margin(sides) * per_disc;
            return -search(sides.after_pass(), depth, -beta, -alpha);
        }
        if (depth == 1) return best_leaf(sides, moves, beta);
        if (depth >= 4 && should_stop_()) throw Stopped();
        const Key key = key_of(sides);
        const Finding known = table_.find(key);
        if (known.depth >= depth && (known.lower >= beta || known.lower == known.upper))
            return known.lower;
        if (known.depth >= depth && known.upper <= alpha) return known.upper;
        if (const auto guess = likely_cutoff(sides, depth, alpha, beta)) return *guess;
        const Best best = best_child(sides, moves, known.move, depth, alpha, beta);
        table_.store(key, depth, alpha, beta, best.score, best.move);
        return best.score;
    }

    int best_leaf(Sides sides, Bits moves, int beta) {
        int best = -infinity;
        for (const Square move : SquareSet(moves)) {
            best = std::max(best, -search(sides.after(move, Kernel::flips(sides, move)), 0));
            if (best >= beta) break;
        }
        return best;
    }

    /// ProbCut: when a shallow search lands far outside the window, a deep one nearly always would.
    std::optional<int> likely_cutoff(Sides sides, int depth, int alpha, int beta) {
        if (depth < 3 || beta > alpha + 1 || std::abs(alpha) > 50 * per_disc) return std::nullopt;
        const int shallow =
            (depth - 2) / 4 * 2 + depth % 2;  // About a third, and of the same parity.
        const int margin = 5 * per_disc + std::abs(alpha) / 8;
        const int now = search(sides, 0);
        if (now >= beta && search(sides, shallow, alpha + margin, beta + margin) >= beta + margin)
            return beta;
        if (now <= alpha && search(sides, shallow, alpha - margin, beta - margin) <= alpha - margin)
            return alpha;
        return std::nullopt;
    }

    Best best_child(Sides sides, Bits moves, std::uint8_t favourite, int depth, int alpha,
                    int beta) {
        Best best;
        if (favourite != no_move) {
            const Square move(favourite);
            best.offer(
                -search(sides.after(move, Kernel::flips(sides, move)), depth - 1, -beta, -alpha),
                favourite);
            if (best.score >= beta) return best;
            moves &= ~move.bit();
        }
        Children<Kernel> children(sides, moves);
        for (Child& child : children) child.cost = search(child.sides(), depth >= 9 ? 2 : 0);
        for (Child* place = children.begin(); place != children.end() && best.score < beta;
             ++place) {
            const Child& child = children.select(place);
            best.offer(search_child(child.sides(), depth - 1, std::max(alpha, best.score), beta,
                                    best.move == no_move),
                       child.move);
        }
        return best;
    }

    const Patterns& patterns_ = Patterns::get();
    Weights weights_;
    Table& table_;
    const ShouldStop& should_stop_;
};

}  // namespace othello::engine
