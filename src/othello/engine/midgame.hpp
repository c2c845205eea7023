#pragma once

#include <cmath>
#include <vector>

#include "othello/engine/search.hpp"

namespace othello::engine {

/// How far a search to `deep` strays from one to `shallow`: a standard deviation in discs, fitted
/// to the engine's own searches.
inline float spread(int empties, int shallow, int deep) {
    const auto real = [](int number) { return static_cast<float>(number); };
    const float stage = 22 / real(std::max(empties, 17) + 2);
    return stage * (1.9F + 1.2F * std::sqrt(real(deep - shallow))) / (1 + 0.07F * real(shallow));
}

/// How much better a position looks to a search of odd depth, in which the mover has the last word.
constexpr int last_word(int empties, int depth) {
    return depth % 2 * std::min(70, 88 - 5 * empties / 4);
}

/// Alpha-beta search to a fixed depth, which estimates the final margin. One for each thread.
template <class Kernel>
class Midgame {
public:
    Midgame(Memory& memory, Watch& watch)
        : network_(memory.weights), table_(memory.estimates), watch_(watch) {}

    /// A score outside `alpha` and `beta` is only a bound.
    int search(Sides sides, int depth, int alpha = -infinity, int beta = infinity) {
        if (depth == 0) return evaluate(sides);
        return Kernel::template call<&Midgame::expand>(this, sides, depth, alpha, beta);
    }

    /// A search meets most positions more than once: to order them, to prune them and as leaves.
    int evaluate(Sides sides) {
        ++watch_.nodes;
        const Key key = key_of(sides);
        Key& cached = cache_[key >> (64 - cache_bits)];
        if ((cached ^ key) >> 16 != 0) {
            const int score = Kernel::template call<&Midgame::run_network>(this, sides);
            cached = (key & ~Key{0xffff}) | static_cast<std::uint16_t>(score);
        }
        return static_cast<std::int16_t>(cached);
    }

    /// ProbCut: when a shallow search lands so many `spreads` outside the window, one to `depth`
    /// nearly always would. Gives 1 for above `alpha`, -1 for not, and 0 if it cannot tell.
    int foresee(Sides sides, int depth, int shallow, int alpha, float spreads) {
        // With few discs a wipe-out may be near, which no shallow search foresees.
        const int fewest = std::min(std::popcount(sides.own), std::popcount(sides.other));
        if (fewest <= (std::abs(alpha) > 56 * per_disc ? 6 : 3)) return 0;
        const int empties = std::popcount(sides.empties());
        // Lopsided positions are judged less well.
        const float scale = spreads * (per_disc + static_cast<float>(std::abs(alpha)) / 100);
        const int lead = evaluate(sides) + last_word(empties, depth) - alpha;
        const auto outright =
            static_cast<int>(scale * spread(empties, 0, depth) * (shallow == 0 ? 1 : 1.4F));
        if (std::abs(lead) > outright) return lead > 0 ? 1 : -1;
        if (shallow == 0) return 0;
        const auto margin = static_cast<int>(scale * spread(empties, shallow, depth));
        if (lead > 0 && search(sides, shallow, alpha + margin, alpha + margin + 1) > alpha + margin)
            return 1;
        if (lead <= 0 &&
            search(sides, shallow, alpha - margin, alpha - margin + 1) <= alpha - margin)
            return -1;
        return 0;
    }

private:
    static constexpr int cache_bits = 15;

    /// In spreads. The fewer, the deeper a search goes and the more it overlooks.
    static constexpr float boldness = 1.15F;

    /// Under half as deep, and of the same parity.
    static int shallow_for(int depth) { return depth < 5 ? 0 : (depth - 3) / 4 * 2 + depth % 2; }

    int run_network(Sides sides) const {
        const Bits own_moves = Kernel::moves(sides);
        const Bits other_moves = Kernel::moves(sides.after_pass());
        if ((own_moves | other_moves) == 0) return final_margin(sides) * per_disc;
        const auto score =
            static_cast<int>(per_disc * network_.evaluate(sides, own_moves, other_moves));
        return std::clamp(score, -63 * per_disc, 63 * per_disc);  // No guess outranks a wipe-out.
    }

    int expand(Sides sides, int depth, int alpha, int beta) {
        ++watch_.nodes;
        if (depth > 1) table_.prefetch(sides);
        const Bits moves = Kernel::moves(sides);
        if (moves == 0) {
            if (Kernel::moves(sides.after_pass()) == 0) return final_margin(sides) * per_disc;
            return -search(sides.after_pass(), depth, -beta, -alpha);
        }
        const bool narrow = beta == alpha + 1;
        const Estimate known = depth > 1 ? table_.find(sides) : Estimate{};
        if (known.depth >= depth && narrow &&
            (known.score >= beta ? known.at_least : known.at_most))
            return known.score;
        if (const int side =
                narrow ? foresee(sides, depth, shallow_for(depth), alpha, boldness) : 0)
            return side > 0 ? beta : alpha;
        if (depth == 1) return best_leaf(sides, moves, beta);
        watch_.check();
        const Best best = best_child(sides, moves, known.move, depth, alpha, beta);
        if (known.depth <= depth) {
            const unsigned move =
                best.score > alpha || known.move == no_move ? best.move : known.move;
            table_.store(sides,
                         {best.score, best.score > alpha, best.score < beta,
                          static_cast<unsigned>(depth), move},
                         depth);
        }
        return best.score;
    }

    /// The move that last did best at this stage of the game goes first.
    int best_leaf(Sides sides, Bits moves, int beta) {
        Bits& killer = killers_[std::popcount(sides.empties())];
        int best = -infinity;
        for (Bits first = killer; moves != 0 && best < beta;) {
            const Square move(std::countr_zero((moves & first) != 0 ? first : moves));
            moves ^= move.bit();
            const int score = -evaluate(sides.after(move, Kernel::flips(sides, move)));
            killer = score > best ? move.bit() : killer;
            best = std::max(best, score);
        }
        return best;
    }

    /// Tries a narrow window first, since most moves only need to be shown no better than the best.
    int search_later_child(Sides child, int depth, int alpha, int beta) {
        const int score = -search(child, depth, -alpha - 1, -alpha);
        return score > alpha && score < beta ? -search(child, depth, -beta, -alpha) : score;
    }

    Best best_child(Sides sides, Bits moves, unsigned favourite, int depth, int alpha, int beta) {
        Best best;
        if (is_among(favourite, moves)) {
            const Square move(static_cast<int>(favourite));
            best.offer(
                -search(sides.after(move, Kernel::flips(sides, move)), depth - 1, -beta, -alpha),
                favourite);
            if (best.score >= beta) return best;
            moves ^= move.bit();
        }
        Children<Kernel> children(sides, moves);
        for (Child& child : children)
            child.cost =
                evaluate(child.sides()) +
                (depth > 3 ? per_disc / 4 * std::popcount(Kernel::moves(child.sides())) : 0);
        for (Child* place = children.begin(); place != children.end() && best.score < beta;
             ++place) {
            const Child& child = children.select(place);
            best.offer(best.move == no_move ? -search(child.sides(), depth - 1, -beta, -alpha)
                                            : search_later_child(child.sides(), depth - 1,
                                                                 std::max(alpha, best.score), beta),
                       child.move);
        }
        return best;
    }

    Network network_;
    Table<Estimate>& table_;
    Watch& watch_;
    std::vector<Key> cache_ =
        std::vector<Key>(1 << cache_bits);  ///< Keys, with scores in their low bits.
    std::array<Bits, square_count + 1> killers_{};
};

}  // namespace othello::engine
