#pragma once

#include <cstdlib>
#include <vector>

#include "othello/analysis/engine/search.hpp"

namespace othello::engine {

/// Which side of the window ProbCut expects a deep search to fall on.
enum class Cut { None, High, Low };

/// Alpha-beta search to a fixed depth, which estimates the final margin. Each thread has its own.
template <class Kernel>
class Midgame {
public:
    Midgame(Memory& memory, SearchControl& control)
        : network_(memory.weights),
          table_(memory.estimates),
          tuning_(memory.tuning),
          control_(control) {}

    /// Estimates the mover's final margin. A score outside `alpha` and `beta` is only a bound.
    int search(Sides sides, int depth, int alpha = -infinity, int beta = infinity) {
        if (depth == 0) return evaluate(sides);
        return Kernel::template call<&Midgame::expand>(this, sides, depth, alpha, beta);
    }

    /// The network's estimate. It is cached, since a search asks for most positions more than once.
    int evaluate(Sides sides) {
        ++control_.nodes;
        const Key key = key_of(sides);
        Key& cached = cache_[key >> (64 - cache_bits)];
        if ((cached ^ key) >> 16 != 0) {
            const int score = Kernel::template call<&Midgame::run_network>(this, sides);
            cached = (key & ~Key{0xffff}) | static_cast<std::uint16_t>(score);
        }
        return static_cast<std::int16_t>(cached);
    }

    /// Predicts a search to `depth` by a shallow one. If the shallow score is `sigmas` standard
    /// deviations from `alpha`, the deep score is nearly always on the same side.
    Cut probcut(Sides sides, int depth, int shallow, int alpha, float sigmas) {
        // With few discs a wipe-out may be near, which a shallow search would miss.
        const int fewest = std::min(std::popcount(sides.own), std::popcount(sides.other));
        if (fewest <= (std::abs(alpha) > 56 * per_disc ? 6 : 3)) return Cut::None;
        const int empties = std::popcount(sides.empties());
        // Lopsided positions are judged less well.
        const float scale =
            sigmas * by_stage[empties] * (per_disc + static_cast<float>(std::abs(alpha)) / 100);
        const int lead = evaluate(sides) + tempo(depth) - alpha;
        const auto static_margin = static_cast<int>(scale * error.sigma(0, depth) *
                                                    (shallow == 0 ? 1 : tuning_.static_caution));
        if (std::abs(lead) > static_margin) return lead > 0 ? Cut::High : Cut::Low;
        if (shallow == 0) return Cut::None;
        const auto margin = static_cast<int>(scale * error.sigma(shallow, depth));
        const int high = alpha + margin;
        const int low = alpha - margin;
        if (lead > 0 && search(sides, shallow, high, high + 1) > high) return Cut::High;
        if (lead <= 0 && search(sides, shallow, low, low + 1) <= low) return Cut::Low;
        return Cut::None;
    }

private:
    static constexpr int cache_bits = 15;
    static constexpr SearchError error{};
    static constexpr auto by_stage = error.by_stage();

    /// The depth of ProbCut's shallow search: under half of `depth`, and of the same parity.
    static int probcut_depth(int depth) { return depth < 5 ? 0 : (depth - 3) / 4 * 2 + depth % 2; }

    int run_network(Sides sides) const {
        const Bits own_moves = Kernel::moves(sides);
        const Bits other_moves = Kernel::moves(sides.after_pass());
        if ((own_moves | other_moves) == 0) return final_margin(sides) * per_disc;
        const auto score =
            static_cast<int>(per_disc * network_.evaluate(sides, own_moves, other_moves));
        return std::clamp(score, -63 * per_disc, 63 * per_disc);  // No guess outranks a wipe-out.
    }

    int expand(Sides sides, int depth, int alpha, int beta) {
        ++control_.nodes;
        if (depth > 1) table_.prefetch(sides);
        const Bits moves = Kernel::moves(sides);
        if (moves == 0) {
            if (Kernel::moves(sides.after_pass()) == 0) return final_margin(sides) * per_disc;
            return -search(sides.after_pass(), depth, -beta, -alpha);
        }
        const bool null_window = beta == alpha + 1;
        const Estimate known = depth > 1 ? table_.find(sides) : Estimate{};
        const bool bound_cuts = known.score >= beta ? known.is_lower_bound : known.is_upper_bound;
        if (known.depth >= depth && null_window && bound_cuts) return known.score;
        if (null_window) {
            const auto empties = static_cast<float>(std::popcount(sides.empties()));
            const float sigmas = tuning_.probcut_sigmas - tuning_.sigmas_per_empty * empties;
            const Cut cut = probcut(sides, depth, probcut_depth(depth), alpha, sigmas);
            if (cut != Cut::None) return cut == Cut::High ? beta : alpha;
        }
        if (depth == 1) return best_leaf(sides, moves, beta);
        control_.check();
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

    /// The best score one ply deep. The killer move for this many empty squares goes first.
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

    /// Most moves only need to be shown no better than the best, by a null window. One that does
    /// not look better is first searched less deep, and dropped if it is clearly short even so
    /// (late move reduction). The reductions are even, since an odd depth flatters the mover.
    int search_later_child(const Child& child, int tried, int depth, int alpha, int beta) {
        if (depth >= 3 && -child.cost < alpha) {
            const int reduction = depth >= tuning_.double_reduction_from && tried >= 3 ? 4 : 2;
            const int bar = alpha - tuning_.reduction_margin;
            const int score = -search(child.sides(), depth - 1 - reduction, -bar - 1, -bar);
            if (score <= bar) return score + tuning_.reduction_margin;
        }
        const int score = -search(child.sides(), depth - 1, -alpha - 1, -alpha);
        return score > alpha && score < beta ? -search(child.sides(), depth - 1, -beta, -alpha)
                                             : score;
    }

    Best best_child(Sides sides, Bits moves, unsigned table_move, int depth, int alpha, int beta) {
        Best best;
        int tried = 0;
        if (is_among(table_move, moves)) {
            const Square move(static_cast<int>(table_move));
            const Sides child = sides.after(move, Kernel::flips(sides, move));
            best.update(-search(child, depth - 1, -beta, -alpha), table_move);
            if (best.score >= beta) return best;
            moves ^= move.bit();
            ++tried;
        }
        Children<Kernel> children(sides, moves);
        for (Child& child : children) {
            child.cost = evaluate(child.sides());
            if (depth > 3) child.cost += per_disc / 4 * std::popcount(Kernel::moves(child.sides()));
        }
        for (Child* place = children.begin(); place != children.end() && best.score < beta;
             ++place) {
            const Child& child = children.select(place);
            const int score =
                best.move == no_move
                    ? -search(child.sides(), depth - 1, -beta, -alpha)
                    : search_later_child(child, tried, depth, std::max(alpha, best.score), beta);
            best.update(score, child.move);
            ++tried;
        }
        return best;
    }

    Network network_;
    Table<Estimate>& table_;
    Tuning tuning_;
    SearchControl& control_;
    /// The evaluation cache: each word is a key with a score in its low 16 bits.
    std::vector<Key> cache_ = std::vector<Key>(1 << cache_bits);
    std::array<Bits, square_count + 1> killers_{};
};

}  // namespace othello::engine
