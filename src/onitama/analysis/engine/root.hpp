#pragma once

#include <random>
#include <utility>

#include "onitama/analysis/engine/distances.hpp"

namespace onitama::engine {

using analysis::SearchControl;
using analysis::Stopped;

/// The engine's data that lasts from one search to the next.
struct Memory {
    Network network;
    Table<Estimate> estimates;
    Table<Proof> proofs;
    Deal deal;
    std::optional<Tactics> tactics;
    std::optional<Endgames> endgames;

    Memory(int bits, const Weights& weights)
        : network(weights), estimates(bits), proofs(bits - 1) {}

    void prepare(const DealRules& rules, const analysis::Limits& limits) {
        const bool brief =
            limits.time.value_or(base::Duration::max()).count() < 300 || limits.depth <= 11;
        estimates.shrink(brief ? 3 : 0);
        proofs.shrink(brief ? 3 : 0);
        const bool new_deal = rules.deal() != deal;
        if (new_deal) {
            deal = Deal(rules.deal());  // Copied first, so that a failure changes nothing.
            tactics.emplace(rules);
            endgames.emplace(*tactics);
        }
        if (new_deal || limits.repeatable) {
            estimates.clear();
            proofs.clear();
        }
    }
};

/// The search of one position, by iterative deepening. Its scores are on the network's scale.
class Root {
public:
    Root(Memory& memory, const Query& query, const analysis::StopFlag& stop)
        : memory_(memory), query_(query), stop_(stop) {
        // A position from before a capture cannot come again.
        for (const State& earlier : query.earlier) {
            if (piece_count(earlier) == piece_count(state_)) path_.emplace_back(earlier);
        }
        path_.emplace_back(state_);
        std::mt19937_64 random(limits_.seed);
        for (const Step step : rules_.choices(state_)) {
            if (query.known && step == query.known->moves[0]) continue;
            RootMove move{step, onitama::after(state_, step)};
            move.noise = static_cast<int>(random() % (limits_.noise + 1));
            move.noise += limits_.greed * (piece_count(state_) - piece_count(move.after));
            move.proven = winner(move.after) != Color::None;
            move.score = move.proven ? win - 1 : -search_.evaluate(move.after);
            moves_.push_back(move);
        }
        sort();
    }

    Analysis run(const Engine::OnUpdate& on_update) try {
        for (int depth = 1; depth <= std::min(limits_.depth, 60) && !is_decided(); ++depth) {
            if (depth == (gives_verdict() ? 1 : 8)) use_endgames();
            iterate(depth);
            prove(depth == limits_.depth ? limits_.solve_within : 0);
            depth_ = depth;
            if (on_update) on_update(report());
            if (limits_.enough && SearchControl::Clock::now() - start_ > *limits_.enough) break;
        }
        return report();
    } catch (const Stopped&) {
        return report();
    }

private:
    static int piece_count(const State& state) {
        return std::popcount(state.pieces[0] | state.pieces[1]);
    }

    /// Shifts a move forward, to just before the first of the `leading` moves that ranks below it,
    /// or else to just after them.
    void promote(std::size_t index, std::size_t leading) {
        std::size_t place = 0;
        while (place < leading && moves_[place].rank() >= moves_[index].rank()) ++place;
        for (; index > place; --index) std::swap(moves_[index], moves_[index - 1]);
    }

    /// A stable insertion sort, best first.
    void sort() {
        for (std::size_t i = 1; i < moves_.size(); ++i) promote(i, i);
    }

    /// How many moves get a line.
    std::size_t multi_pv() const { return std::min<std::size_t>(limits_.lines, moves_.size()); }
    bool is_shown(const RootMove& move) const {
        return &move < moves_.data() + multi_pv() || move.step == query_.also;
    }

    /// Whether deeper search can change nothing. If the best move loses, every move must be proved,
    /// to find the longest resistance.
    bool is_decided() const {
        return depth_ > 0 && std::ranges::all_of(moves_, [&](const RootMove& move) {
                   return move.proven || (!is_shown(move) && moves_[0].score > 0);
               });
    }

    /// Whether this search is for a review, which scores a drawn endgame as level.
    bool gives_verdict() const { return limits_.solve_within >= 10 && !limits_.time; }

    /// Builds the endgame table if few pieces are left and there is time. If time runs out, the
    /// next search goes on with it.
    void use_endgames() {
        using namespace std::chrono_literals;
        const bool near = piece_count(state_) <= 5;
        const bool thorough = limits_.depth > 12 && (limits_.solve_within > 0 || limits_.time);
        search_.draws_are_level = gives_verdict();
        if (!near || !(thorough || gives_verdict()) || limits_.time.value_or(1h) < 1s) return;
        SearchControl control{stop_};
        if (limits_.time) control.deadline = start_ + *limits_.time * 3 / 4;
        try {
            memory_.endgames->solve(control);
            distances_.endgames = search_.endgames = &*memory_.endgames;
        } catch (const Stopped&) {
            control_.next_check = 0;
        }
    }

    int search(const RootMove& move, int depth, int alpha, int beta) {
        search_.path = path_;
        return -search_.search(move.after, depth - 1, -beta, -alpha);
    }

    /// Aspiration search: starts with a window around the last score, and widens it while the score
    /// is outside.
    void rate(RootMove& move, int depth) {
        int score = move.score;
        for (int width = depth < 4 ? 2 * infinity : 20;; width *= 3) {
            const int alpha = std::max(score - width, -infinity);
            const int beta = std::min(score + width, infinity);
            score = search(move, depth, alpha, beta);
            if (score > alpha && score < beta) break;
            if (is_forced(score)) width = infinity;
        }
        // A forced result is replaced only by a quicker one.
        if (!is_forced(move.score) || std::abs(score) > std::abs(move.score)) move.score = score;
    }

    /// Runs one iteration, which rates the best moves and only shows the others to be no better.
    /// With a time limit only the best is rated in full, so that listing all moves costs little.
    void iterate(int depth) {
        const std::size_t in_full = limits_.time && depth > 6 ? 1 : multi_pv();
        for (std::size_t i = 0; i < moves_.size(); ++i) {
            RootMove& move = moves_[i];
            if (move.proven) continue;
            const bool needs_value = i < in_full || move.step == query_.also;
            if (!needs_value && !beats(move, moves_[in_full - 1], depth)) continue;
            rate(move, depth);
            promote(i, std::min(i, in_full));
        }
        for (std::size_t i = in_full; i < multi_pv(); ++i) {
            if (!moves_[i].proven && moves_[i].step != query_.also)
                rate_reduced(moves_[i], depth - 5);
        }
        sort();
    }

    /// A null-window search. The bound that it finds goes into the move's score.
    bool beats(RootMove& move, const RootMove& rival, int depth) {
        const int needed =
            is_forced(rival.score) ? rival.score : as_estimate(rival.rank() - move.noise);
        const int bound = search(move, depth, needed, needed + 1);
        if (bound > needed) {
            if (!is_forced(move.score)) move.score = as_estimate(bound);
            return true;
        }
        // An upper bound proves no win, and must not replace a win that is known.
        if (bound <= largest_estimate && move.score <= largest_estimate)
            move.score = std::min(move.score, bound);
        return false;
    }

    static int as_estimate(int score) {
        return std::clamp(score, -largest_estimate, largest_estimate);
    }

    /// Rates a move at a lesser depth, and keeps its estimate below that of the best move.
    void rate_reduced(RootMove& move, int depth) {
        rate(move, depth);
        if (!is_forced(move.score))
            move.score = std::min(move.score, std::max(moves_[0].score - 1, -largest_estimate));
    }

    /// How many plies the prover may search, so that its time stays in proportion to the search's.
    int affordable_plies() const {
        if (limits_.depth != analysis::unlimited || control_.nodes < 200'000) return 3;
        if (control_.nodes < 1'000'000) return 7;
        if (control_.nodes < 4'000'000) return 9;
        return control_.nodes < 30'000'000 ? 11 : 13;
    }

    /// Makes the distances of forced results exact, up to `at_least` plies or what is affordable.
    void prove(int at_least) {
        const int best = moves_[0].plies();
        const int to_beat_best = best <= longest_quick_proof + 3 ? best - 2 : 0;
        const int most = std::max({affordable_plies(), at_least, to_beat_best});
        for (int plies = 3; plies <= most; plies += 2) {
            prove_wins(plies);
            sort();
        }
        // Each proved loss may bring another move among those that are shown.
        for (bool changed = true; changed;) {
            changed = prove_losses(at_least, std::max(most, 6));
            sort();
        }
    }

    void prove_wins(int plies) {
        for (RootMove& move : moves_) {
            const bool may_beat_best = !moves_[0].proven || plies < moves_[0].plies();
            if (is_shown(move) || may_beat_best) distances_.prove_distance(move, true, plies);
        }
    }

    /// Tries to prove losses, and returns whether it did. A move that the search found lost is
    /// tried to `plies_if_lost`.
    bool prove_losses(int plies, int plies_if_lost) {
        bool proved = false;
        for (RootMove& move : moves_) {
            const bool all_lose = moves_[0].score <= -largest_estimate;
            if (move.proven || !(is_shown(move) || all_lose)) continue;
            const bool lost = move.score < -largest_estimate;
            distances_.prove_distance(move, false, lost ? plies_if_lost : plies);
            proved = proved || move.proven;
        }
        return proved;
    }

    /// The search's result. Even when time is up, a few milliseconds go on finding forced lines.
    Analysis report() {
        sort();
        Analysis found{{}, depth_, control_.nodes};
        const SearchControl before = std::exchange(control_, {.max_nodes = 500'000});
        for (const RootMove& move : moves_) {
            if (is_shown(move)) found.lines.push_back(distances_.principal_variation(move, depth_));
        }
        control_ = before;
        return found;
    }

    Memory& memory_;
    const Query& query_;
    const analysis::StopFlag& stop_;
    const DealRules& rules_ = *query_.state.rules;
    State state_ = query_.state;
    const analysis::Limits& limits_ = query_.limits;
    SearchControl::Clock::time_point start_ = SearchControl::Clock::now();
    SearchControl control_ = SearchControl::from(limits_, stop_);
    Search search_{*memory_.tactics, memory_.network, memory_.estimates, control_};
    Distances distances_{rules_, memory_.estimates,
                         Prover(*memory_.tactics, memory_.proofs, control_)};
    std::vector<Key> path_;
    std::vector<RootMove> moves_;
    int depth_ = 0;
};

}  // namespace onitama::engine
