#pragma once

#include <random>

#include "othello/engine/engine.hpp"
#include "othello/engine/thread_pool.hpp"
#include "othello/rules/symmetry.hpp"

namespace othello::engine {

/// One pass over the moves: to a depth, or to the end with some certainty.
struct Round {
    int depth = 0;
    std::optional<int> certainty;

    bool is_exact() const { return certainty == full_certainty; }
};

/// Deeper and deeper, and then surer and surer. A search against the clock takes small steps, so
/// as to have a fresh answer when it is stopped; any other takes only those that speed up its last.
inline std::vector<Round> rounds_for(int empties, const analysis::Limits& limits) {
    const bool solves = empties <= std::max(limits.solve_within, limits.depth);
    const bool racing = limits.time || limits.nodes;
    const int last_depth =
        !solves ? limits.depth : std::max(1, racing ? empties - 11 : empties - 15);
    std::vector<Round> rounds;
    for (int depth = 1; depth <= last_depth; ++depth) {
        if (depth == 1 || (racing && depth > 6) || (last_depth - depth) % 2 == 0)
            rounds.push_back({depth});
    }
    for (int certainty = 0; solves && certainty <= full_certainty; ++certainty) {
        const auto pays_from = racing ? std::array{15, 18, 22, 0} : std::array{28, 20, 27, 0};
        if (empties >= pays_from[certainty]) rounds.push_back({empties, certainty});
    }
    return rounds;
}

/// The search of one position, round after round.
template <class Kernel>
class Root {
public:
    Root(Memory& memory, Sides sides, const Query& query, const std::stop_token& stop,
         const Engine::OnUpdate& on_update, int threads)
        : memory_(memory),
          query_(query),
          on_update_(on_update),
          empties_(std::popcount(sides.empties())),
          pool_(memory, SearchControl::from(query.limits, stop), threads) {
        std::mt19937_64 random(query.limits.seed);
        const int noise = query.limits.noise * per_disc / game::Value::per_unit;
        for (const Child& child : Children<Kernel>(sides, Kernel::moves(sides))) {
            const Sides form = in_standard_form(child.sides());
            moves_.push_back({Square(child.move), child.sides(), form,
                              static_cast<int>(random() % (noise + 1))});
            moves_.back().score =
                -pool_.leader().midgame.evaluate(child.sides()) - tempo(empties_, 1);
        }
        sort_by(moves_, &Move::rank);
    }

    Analysis run() {
        try {
            for (const Round& round : rounds_for(empties_, query_.limits)) {
                play_round(round);
                finished_ = round;
                if (on_update_) on_update_(report());
                const auto enough = query_.limits.enough;
                if (enough && SearchControl::Clock::now() - began_ > *enough) break;
            }
        } catch (const Stopped&) {
            return report();
        }
        return report();
    }

private:
    using Worker = typename ThreadPool<Kernel>::Worker;

    struct Move {
        Square square;
        Sides after;
        Sides form;  ///< The same for moves that are mirror images.
        int bias = 0;
        int score = 0;
        int proven = -square_count;  ///< The least that it surely gets, in discs.
        bool exact = false;
        std::vector<Square> sequel;

        int rank() const { return score + bias; }
    };

    /// Highest first, and equals as they stood.
    template <class Worth>
    static void sort_by(std::vector<Move>& moves, Worth worth) {
        for (auto move = moves.begin(); move != moves.end(); ++move)
            std::rotate(std::ranges::upper_bound(moves.begin(), move, std::invoke(worth, *move),
                                                 std::greater(), worth),
                        move, move + 1);
    }

    std::size_t wanted() const { return std::min<std::size_t>(query_.limits.lines, moves_.size()); }

    /// The moves that are wanted get values. Each other is only shown to be no better than those.
    void play_round(Round round) {
        for (Move& move : moves_) move.bias = round.certainty ? 0 : move.bias;
        for (auto move = moves_.begin(); move != moves_.end(); ++move) {
            const bool has_place = static_cast<std::size_t>(move - moves_.begin()) < wanted();
            const auto twin = std::ranges::find(moves_.begin(), move, move->form, &Move::form);
            const bool twin_has_value =
                twin != move && static_cast<std::size_t>(twin - moves_.begin()) < wanted();
            if (twin_has_value)
                take_from_twin(*move, *twin);
            else if (has_place || move->square == query_.also)
                rate(*move, round);
            else if (!beats(*move, moves_[wanted() - 1].rank() - move->bias, round))
                continue;
            else
                rate_new_best(move, round);
            const auto end = std::min(move, moves_.begin() + wanted());
            std::rotate(std::ranges::find_if(
                            moves_.begin(), end,
                            [&](const Move& other) { return other.rank() < move->rank(); }),
                        move, move + 1);
        }
    }

    /// A move that has beaten the best is played if time runs out before its own value is known.
    void rate_new_best(typename std::vector<Move>::iterator move, Round round) {
        if (wanted() > 1) return rate(*move, round);
        try {
            rate(*move, round);
        } catch (const Stopped&) {
            std::rotate(moves_.begin(), move, move + 1);
            throw;
        }
    }

    void take_from_twin(Move& move, const Move& twin) {
        std::tie(move.score, move.proven, move.exact) =
            std::tie(twin.score, twin.proven, twin.exact);
        move.sequel = twin.sequel;
        for (Square& square : move.sequel)
            square = transformed(transformed(square, standard_form(twin.after)),
                                 inverse(standard_form(move.after)));
    }

    /// Whether the move is worth more than `score`. Its own score becomes the bound that says so.
    bool beats(Move& move, int score, Round round) {
        const int bound = round.certainty ? per_disc * probe(move, score / per_disc, round)
                                          : estimate(move, round, score, score + 1);
        move.score = bound;
        move.sequel.clear();
        return bound > score;
    }

    void rate(Move& move, Round round) {
        const int score = round.certainty ? per_disc * solve(move, round) : estimate(move, round);
        auto sequel = round.is_exact() ? proven_line(move.after, -score / per_disc)
                                       : likely_line(move.after, round);
        std::tie(move.score, move.exact, move.sequel) =
            std::tuple(score, round.is_exact(), std::move(sequel));
    }

    int estimate(const Move& move, Round round, int alpha, int beta) {
        const int shift = tempo(empties_, round.depth);
        const int score = -pool_.ask(query_.limits.time && round.depth >= 10, [&](Worker& worker) {
            return worker.midgame.search(move.after, round.depth - 1, -beta - shift,
                                         -alpha - shift);
        });
        // A wipe-out is no estimate, but the bound must stay on its side of the window.
        return score == square_count * per_disc && beta > score ? score : score - shift;
    }

    /// Starts with a window around the last round's score, and widens it while the score is
    /// outside.
    int estimate(const Move& move, Round round) {
        int score = move.score;
        for (int width = round.depth < 5 ? 2 * infinity : 2 * per_disc;; width *= 2) {
            const int alpha = std::max(score - width, -infinity);
            const int beta = std::min(score + width, infinity);
            score = estimate(move, round, alpha, beta);
            if (score > alpha && score < beta) return score;
        }
    }

    /// A bound on the move's margin that shows whether it is above `alpha`.
    int probe(Move& move, int alpha, Round round) {
        const int bound = -pool_.ask(empties_ > 15, [&](Worker& worker) {
            worker.solver.certainty = *round.certainty;
            return worker.solver.probe(move.after, -alpha - 1);
        });
        if (round.is_exact() && bound > alpha) move.proven = std::max(move.proven, bound);
        return bound;
    }

    /// MTD(f): closes in on the margin from the last score, by questions with a yes or a no for an
    /// answer. Against the clock, the first is whether the move wins.
    int solve(Move& move, Round round) {
        int lower = -square_count;
        int upper = square_count;
        int guess = static_cast<int>(std::lround(move.score / (2.0 * per_disc))) * 2;
        if (round.is_exact() && query_.limits.time && guess > 2 && probe(move, 0, round) <= 0)
            guess = upper = 0;
        for (int step = 0; lower < upper;) {
            const int alpha = std::clamp(guess, lower + 2, upper) - 1;
            const int bound = probe(move, alpha, round);
            (bound > alpha ? lower : upper) = bound;
            // A guess that keeps missing on one side is far off.
            guess = bound > alpha ? bound + 2 + step / 3 * 2 : bound - step / 3 * 2;
            step = lower == -square_count || upper == square_count ? step + 1 : 0;
        }
        return std::min(lower, upper);
    }

    /// The side to move after any pass, or nothing if the game is over.
    static std::optional<Sides> to_move(Sides sides) {
        if (Kernel::moves(sides) != 0) return sides;
        return Kernel::moves(sides.after_pass()) != 0 ? std::optional(sides.after_pass())
                                                      : std::nullopt;
    }

    unsigned remembered_move(Sides sides, Round round) const {
        const unsigned move = round.certainty ? memory_.proofs.find(sides).move : no_move;
        return move != no_move ? move : memory_.estimates.find(sides).move;
    }

    std::vector<Square> likely_line(Sides sides, Round round) const {
        std::vector<Square> line;
        for (auto next = to_move(sides); next && std::ssize(line) + 1 < round.depth;
             next = to_move(sides)) {
            const unsigned move = remembered_move(*next, round);
            if (!is_among(move, Kernel::moves(*next))) break;
            line.emplace_back(static_cast<int>(move));
            sides = next->after(line.back(), Kernel::flips(*next, line.back()));
        }
        return line;
    }

    /// Play to the end that gives `margin`. Each move is proved, which the table makes quick.
    std::vector<Square> proven_line(Sides sides, int margin) {
        std::vector<Square> line;
        Solver<Kernel>& solver = pool_.leader().solver;
        solver.certainty = full_certainty;
        for (auto next = to_move(sides); next; next = to_move(sides)) {
            if (*next != sides) margin = -margin;
            Children<Kernel> children(*next, Kernel::moves(*next));
            const unsigned table_move = remembered_move(*next, {0, full_certainty});
            for (Child& child : children)
                child.cost = child.move == table_move
                                 ? -infinity
                                 : pool_.leader().midgame.evaluate(child.sides());
            Child* child = children.begin();
            while (children.select(child),
                   child + 1 != children.end() && -solver.probe(child->sides(), -margin) < margin)
                ++child;
            line.emplace_back(child->move);
            sides = child->sides();
            margin = -margin;
        }
        return line;
    }

    Analysis report() const {
        std::vector<Move> shown(moves_.begin(), moves_.begin() + wanted());
        const auto is_shown = [&](const Move& move) {
            return std::ranges::count(shown, move.square, &Move::square) > 0;
        };
        for (const Move& move : moves_) {
            if (move.square == query_.also && !is_shown(move)) shown.push_back(move);
        }
        // A stopped round has left some scores older than others. A proved win is never passed
        // over.
        for (Move& move : shown) move.score = std::max(move.score, move.proven * per_disc);
        sort_by(shown, [](const Move& move) { return std::pair(move.proven > 0, move.rank()); });
        constexpr int most = square_count * per_disc;
        Analysis found{{},
                       finished_.depth,
                       pool_.nodes(),
                       finished_.certainty ? std::array{60, 80, 95, 100}[*finished_.certainty] : 0};
        for (const Move& move : shown) {
            found.lines.push_back(
                {{move.square},
                 {std::clamp(move.score, -most, most) * game::Value::per_unit / per_disc,
                  move.exact}});
            found.lines.back().moves.insert(found.lines.back().moves.end(), move.sequel.begin(),
                                            move.sequel.end());
        }
        return found;
    }

    Memory& memory_;
    const Query& query_;
    const Engine::OnUpdate& on_update_;
    int empties_;
    SearchControl::Clock::time_point began_ = SearchControl::Clock::now();
    ThreadPool<Kernel> pool_;
    std::vector<Move> moves_;
    Round finished_;
};

}  // namespace othello::engine
