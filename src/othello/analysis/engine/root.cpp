#include "othello/analysis/engine/root.hpp"

#include <cmath>
#include <random>

#include "othello/analysis/engine/forced_end.hpp"
#include "othello/analysis/engine/move_picker.hpp"
#include "othello/rules/portable_kernel.hpp"
#include "othello/rules/symmetry.hpp"

namespace othello::engine {
namespace {

/// One pass over the moves: to a depth, or to the end with some certainty.
struct Iteration {
    int depth = 0;
    std::optional<int> certainty;

    bool is_exact() const { return certainty == full_certainty; }
    int percent_sure() const { return certainty ? std::array{60, 80, 95, 100}[*certainty] : 0; }
};

/// The iterations of a search: first the depth grows, and then the certainty. With a time or node
/// limit the steps are small. With no limit, only steps that speed up the last one are kept.
std::vector<Iteration> iterations_for(int empties, const analysis::Limits& limits,
                                      const Tuning& tuning) {
    const bool exact = empties <= std::max(limits.solve_within, limits.depth);
    const bool solves = exact || empties <= limits.probe_within;
    const bool small_steps = limits.time || limits.nodes;
    const int depth_before_solving = std::max(1, empties - (small_steps ? tuning.solve_gap : 10));
    const int last_depth = solves ? depth_before_solving : limits.depth;
    std::vector<Iteration> iterations;
    for (int depth = 1; depth <= last_depth; ++depth) {
        if (depth == 1 || (small_steps && depth > 6) || (last_depth - depth) % 2 == 0)
            iterations.push_back({depth});
    }
    const auto least_empties = small_steps ? std::array{15, 18, 22, 0} : std::array{28, 20, 22, 0};
    for (int certainty = 0; solves && certainty <= (exact ? full_certainty : 1); ++certainty) {
        if (empties >= least_empties[certainty]) iterations.push_back({empties, certainty});
    }
    return iterations;
}

/// A move at the root, and what is known of it.
struct RootMove {
    Square square;
    Sides after;
    Sides form;  ///< `after` in its standard form, which mirror-image moves share.
    int noise = 0;
    int score = 0;
    int proven = -square_count;  ///< A lower bound on the margin, in discs.
    bool exact = false;
    bool is_known = false;   ///< The score is that of the query's known move, and stays.
    std::vector<Square> pv;  ///< The principal variation after the move.

    int rank() const { return score + noise; }

    /// Copies the search result of `mirror`, a move that is this move's mirror image.
    void copy_result(const RootMove& mirror) {
        score = mirror.score;
        proven = mirror.proven;
        exact = mirror.exact;
        pv = mirror.pv;
        const int there = standard_form(mirror.after);
        const int back = inverse(standard_form(after));
        for (Square& reply : pv) reply = transformed(transformed(reply, there), back);
    }

    game::Line<Othello> line() const {
        constexpr int most = square_count * per_disc;
        const int value = std::clamp(score, -most, most) * game::Value::per_unit / per_disc;
        std::vector<Square> moves{square};
        for (const Square reply : pv) moves.push_back(reply);
        return {moves, {value, exact}};
    }
};

bool ranks_higher(const RootMove& one, const RootMove& other) { return one.rank() > other.rank(); }

/// A move's appeal to a beginner: the discs that it flips, plus eight for a corner.
int loot(Sides before, const RootMove& move) {
    const int flipped = std::popcount(before.other) - std::popcount(move.after.own);
    return flipped + ((move.square.bit() & corners) != 0 ? 8 : 0);
}

/// Whether `one` is reported before `other`. A proved win goes before any estimate.
bool is_safer(const RootMove& one, const RootMove& other) {
    if ((one.proven > 0) != (other.proven > 0)) return one.proven > 0;
    return ranks_higher(one, other);
}

/// Moves an element to an earlier place, and shifts those in between one place back.
void bring_forward(std::vector<RootMove>& moves, std::size_t from, std::size_t to) {
    for (; from > to; --from) std::swap(moves[from], moves[from - 1]);
}

/// A stable insertion sort.
void sort_moves(std::vector<RootMove>& moves, decltype(&ranks_higher) goes_before) {
    for (std::size_t i = 1; i < moves.size(); ++i) {
        std::size_t place = i;
        while (place > 0 && goes_before(moves[i], moves[place - 1])) --place;
        bring_forward(moves, i, place);
    }
}

/// The position after any forced pass, or nothing if the game is over.
std::optional<Sides> next_turn(Sides sides) {
    if (PortableKernel::moves(sides) != 0) return sides;
    if (PortableKernel::moves(sides.after_pass()) != 0) return sides.after_pass();
    return std::nullopt;
}

class Root {
public:
    Root(const Memory& memory, ThreadPool& pool, const Query& query)
        : memory_(memory),
          pool_(pool),
          query_(query),
          empties_(query.state.board.empties().size()) {
        const Sides sides = Sides::of(query.state);
        std::mt19937_64 random(query.limits.seed);
        const int noise = query.limits.noise * per_disc / game::Value::per_unit;
        const int greed = query.limits.greed * per_disc / game::Value::per_unit;
        for (const Child& child : Children<PortableKernel>(sides, PortableKernel::moves(sides))) {
            RootMove move{Square(child.move), child.sides(), in_standard_form(child.sides())};
            move.noise = static_cast<int>(random() % (noise + 1)) + greed * loot(sides, move);
            move.score = -pool_.main_worker().evaluate(move.after) - tempo(1);
            moves_.push_back(move);
        }
        if (query.known) take_known(*query.known);
        sort_moves(moves_, ranks_higher);
    }

    Analysis run(const Engine::OnUpdate& on_update) try {
        int agreeing = 0;  // How many iterations in a row have kept the best move.
        for (const Iteration& iteration : iterations_for(empties_, query_.limits, memory_.tuning)) {
            const Square best_before = moves_[0].square;
            iterate(iteration);
            agreeing = moves_[0].square == best_before ? agreeing + 1 : 0;
            finished_ = iteration;
            if (on_update) on_update(report());
            const auto enough = query_.limits.enough;
            // A move that keeps coming first seldom changes, so its time is saved for the others.
            const int haste = agreeing >= 4 ? 2 : 1;
            if (enough && haste * (SearchControl::Clock::now() - start_) > *enough) break;
        }
        return report();
    } catch (const Stopped&) {
        return report();
    }

private:
    /// Gives the known move its score, and so too each move that is its mirror image.
    void take_known(const game::Line<Othello>& known) {
        const Sides form = std::ranges::find(moves_, known.moves[0], &RootMove::square)->form;
        for (RootMove& move : moves_) {
            move.is_known = move.form == form;
            if (move.is_known) move.score = known.value.score * per_disc / game::Value::per_unit;
        }
    }

    /// How many moves get a line.
    std::size_t multi_pv() const {
        return std::min<std::size_t>(query_.limits.lines, moves_.size());
    }

    /// Rates the best `multi_pv` moves and keeps them in order at the front. The other moves are
    /// only shown to be no better.
    void iterate(Iteration iteration) {
        if (iteration.certainty) {
            for (RootMove& move : moves_) move.noise = 0;
        }
        for (std::size_t i = 0; i < moves_.size(); ++i) {
            RootMove& move = moves_[i];
            if (const RootMove* mirror = rated_mirror_of(i))
                move.copy_result(*mirror);
            else if (i < multi_pv() || move.square == query_.also)
                rate(move, iteration);
            else if (beats(move, moves_[multi_pv() - 1].rank() - move.noise, iteration))
                rate_new_best(i, iteration);
            else
                continue;
            promote(i);
        }
    }

    /// How many of the moves before this one have their values from this iteration.
    std::size_t rated_before(std::size_t index) const { return std::min(index, multi_pv()); }

    const RootMove* rated_mirror_of(std::size_t index) const {
        for (std::size_t i = 0; i < rated_before(index); ++i) {
            if (moves_[i].form == moves_[index].form) return &moves_[i];
        }
        return nullptr;
    }

    /// Puts a move that has just got its value in its place among the rated ones.
    void promote(std::size_t index) {
        std::size_t place = 0;
        while (place < rated_before(index) && !ranks_higher(moves_[index], moves_[place])) ++place;
        bring_forward(moves_, index, place);
    }

    /// Rates a move that has beaten the best. If time runs out, that move is still played.
    void rate_new_best(std::size_t index, Iteration iteration) {
        try {
            rate(moves_[index], iteration);
        } catch (const Stopped&) {
            if (multi_pv() == 1) bring_forward(moves_, index, 0);
            throw;
        }
    }

    /// Whether the move is worth more than `score`. The bound that is found becomes its score.
    bool beats(RootMove& move, int score, Iteration iteration) {
        if (move.is_known) return move.score > score;
        move.score = iteration.certainty ? per_disc * probe(move, score / per_disc, iteration)
                                         : search(move, iteration.depth, score, score + 1);
        move.pv.clear();
        return move.score > score;
    }

    /// Finds the move's score and line. The score is set last, so that the two match after a stop.
    void rate(RootMove& move, Iteration iteration) {
        if (move.is_known) {
            move.exact = iteration.is_exact() && query_.known->value.exact;
            return;
        }
        if (!iteration.certainty && rate_if_forced(move, iteration.depth)) return;
        const int score = iteration.certainty ? per_disc * solve(move, iteration)
                                              : aspiration_search(move, iteration.depth);
        move.pv = iteration.is_exact() ? proven_line(move.after, -score / per_disc)
                                       : table_line(move.after, iteration);
        move.score = score;
        move.exact = iteration.is_exact();
    }

    /// Rates the move exactly if it forces an early end. It looks far only in a lopsided game.
    static bool rate_if_forced(RootMove& move, int depth) {
        const int most = std::abs(move.score) >= 48 * per_disc ? 7 : 2;
        const auto end = forced_end(move.after, std::min(depth - 1, most));
        if (!end) return false;
        move.score = -end->margin * per_disc;
        move.pv = end->line;
        move.exact = true;
        return true;
    }

    /// The move's estimate, less the tempo, so that odd and even depths agree.
    int search(const RootMove& move, int depth, int alpha, int beta) {
        const int shift = tempo(depth);
        const bool large = query_.limits.time && depth >= 10;
        const int score = -pool_.run(large, [&](Worker& worker) {
            return worker.search(move.after, depth - 1, -beta - shift, -alpha - shift);
        });
        // A wipe-out has no tempo, but a bound must stay on its side of the window.
        const bool wipe_out = score == square_count * per_disc;
        return wipe_out && beta > score ? score : score - shift;
    }

    /// Starts with a window around the last score, and widens it while the score is outside.
    int aspiration_search(const RootMove& move, int depth) {
        int score = move.score;
        for (int width = depth < 5 ? 2 * infinity : memory_.tuning.aspiration_width;; width *= 2) {
            const int alpha = std::max(score - width, -infinity);
            const int beta = std::min(score + width, infinity);
            score = search(move, depth, alpha, beta);
            if (score > alpha && score < beta) return score;
        }
    }

    /// A bound on the move's margin that shows whether it is above `alpha`.
    int probe(RootMove& move, int alpha, Iteration iteration) {
        const bool large = empties_ > 15;
        const int bound = -pool_.run(large, [&](Worker& worker) {
            return worker.probe(move.after, -alpha - 1, *iteration.certainty);
        });
        if (iteration.is_exact() && bound > alpha) move.proven = std::max(move.proven, bound);
        return bound;
    }

    /// MTD(f): closes in on the margin from the last score, by null-window searches.
    int solve(RootMove& move, Iteration iteration) {
        int lower = -square_count;
        int upper = square_count;
        int guess = static_cast<int>(std::lround(move.score / (2.0 * per_disc))) * 2;
        // Against the clock, a win is proved first, in case there is no time for the margin.
        const bool win_first = iteration.is_exact() && query_.limits.time && guess > 2;
        if (win_first && probe(move, 0, iteration) <= 0) guess = upper = 0;
        for (int misses = 0; lower < upper;) {
            const int alpha = std::clamp(guess, lower + 2, upper) - 1;
            const int bound = probe(move, alpha, iteration);
            // A guess that keeps missing on one side is far off.
            const int stride = misses / 3 * 2;
            if (bound > alpha) {
                lower = bound;
                guess = bound + 2 + stride;
            } else {
                upper = bound;
                guess = bound - stride;
            }
            const bool bracketed = lower > -square_count && upper < square_count;
            misses = bracketed ? 0 : misses + 1;
        }
        return std::min(lower, upper);
    }

    unsigned table_move(Sides sides, bool solving) const {
        const unsigned move = solving ? memory_.proofs.find(sides).move : no_move;
        return move != no_move ? move : memory_.estimates.find(sides).move;
    }

    /// Follows the tables' moves, as deep as the iteration went.
    std::vector<Square> table_line(Sides sides, Iteration iteration) const {
        std::vector<Square> line;
        while (std::ssize(line) + 1 < iteration.depth) {
            const auto turn = next_turn(sides);
            if (!turn) break;
            const unsigned move = table_move(*turn, iteration.certainty.has_value());
            if (!is_among(move, PortableKernel::moves(*turn))) break;
            const Square square(static_cast<int>(move));
            line.push_back(square);
            sides = turn->after(square, PortableKernel::flips(*turn, square));
        }
        return line;
    }

    /// A line to the end of the game that gives `margin`. Each move is proved, which the table
    /// makes quick.
    std::vector<Square> proven_line(Sides sides, int margin) {
        std::vector<Square> line;
        while (const auto turn = next_turn(sides)) {
            const bool passed = *turn != sides;
            if (passed) margin = -margin;
            const Child child = child_with_margin(*turn, margin);
            line.emplace_back(child.move);
            sides = child.sides();
            margin = -margin;
        }
        return line;
    }

    /// A move that reaches `margin`. One is known to exist, so the last candidate needs no proof.
    Child child_with_margin(Sides sides, int margin) {
        Worker& worker = pool_.main_worker();
        Children<PortableKernel> children(sides, PortableKernel::moves(sides));
        const unsigned first = table_move(sides, true);
        for (Child& child : children)
            child.cost = child.move == first ? -infinity : worker.evaluate(child.sides());
        for (Child* place = children.begin();; ++place) {
            const Child child = children.select(place);
            if (place + 1 == children.end()) return child;
            if (-worker.probe(child.sides(), -margin, full_certainty) >= margin) return child;
        }
    }

    Analysis report() const {
        std::vector<RootMove> shown;
        for (std::size_t i = 0; i < moves_.size(); ++i) {
            if (i < multi_pv() || moves_[i].square == query_.also) shown.push_back(moves_[i]);
        }
        // After a stop, a score may be older than the bound that has been proved since.
        for (RootMove& move : shown) move.score = std::max(move.score, move.proven * per_disc);
        sort_moves(shown, is_safer);
        Analysis found{{}, finished_.depth, pool_.nodes(), finished_.percent_sure()};
        for (const RootMove& move : shown) found.lines.push_back(move.line());
        return found;
    }

    const Memory& memory_;
    ThreadPool& pool_;
    const Query& query_;
    int empties_;
    SearchControl::Clock::time_point start_ = SearchControl::Clock::now();
    std::vector<RootMove> moves_;
    Iteration finished_;
};

}  // namespace

Analysis search_root(const Memory& memory, ThreadPool& pool, const Query& query,
                     const Engine::OnUpdate& on_update) {
    return Root(memory, pool, query).run(on_update);
}

}  // namespace othello::engine
