#pragma once

#include <functional>

#include "onitama/analysis/engine/endgames.hpp"
#include "onitama/analysis/engine/network.hpp"
#include "onitama/analysis/engine/table.hpp"

namespace onitama::engine {

/// The score of a forced win, before its distance from the root in plies is subtracted.
inline constexpr int win = 4000;
inline constexpr int infinity = win + 1;
constexpr bool is_forced(int score) {
    return score > largest_estimate || score < -largest_estimate;
}

/// The search's table entry.
struct Estimate {
    static constexpr unsigned no_square = 31;

    int score : 13 = 0;
    unsigned is_lower_bound : 1 = 0;
    unsigned is_upper_bound : 1 = 0;
    unsigned depth : 6 = 0;
    unsigned second_card : 1 = 0;  ///< Whether the move uses the hand's higher card id.
    unsigned from : 5 = no_square;
    unsigned to : 5 = 0;

    Move move(const State& state) const {
        const auto hand = state.hand_of(state.to_move);
        const auto [lower, higher] = std::minmax(hand[0], hand[1]);
        return {second_card ? higher : lower, static_cast<std::uint8_t>(from),
                static_cast<std::uint8_t>(to)};
    }
};

/// `call` runs a function compiled for any processor, or for AVX2. The results are the same.
struct AnyProcessor {
    template <auto Function, class... Arguments>
    static int call(Arguments... arguments) {
        return std::invoke(Function, arguments...);
    }
};

#ifdef __x86_64__
struct Avx2Processor {
    static bool available() {
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    }

    template <auto Function, class... Arguments>
    [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten, gnu::noinline]] static int call(
        Arguments... arguments) {
        return std::invoke(Function, arguments...);
    }
};
#endif

/// Principal-variation alpha-beta. It reduces late moves and prunes futile nodes, so it may
/// overlook a forced win, but one that it reports is there. A position that repeats counts as a
/// draw.
class Search {
public:
    Search(const Tactics& tactics, const Network& network, Table<Estimate>& table,
           analysis::SearchControl& control)
        : tactics_(tactics), network_(network), table_(table), control_(control) {}

    const Endgames* endgames = nullptr;
    bool draws_are_level = false;

    /// The positions since the last capture, the root last.
    std::vector<Key> path;

    /// Searches a state one ply from the root. A score outside `alpha` and `beta` is only a bound.
    int search(const State& state, int depth, int alpha, int beta) {
#ifdef __x86_64__
        if (Avx2Processor::available()) return visit<Avx2Processor>(state, {depth, 1, alpha, beta});
#endif
        return visit<AnyProcessor>(state, {depth, 1, alpha, beta});
    }

    int evaluate(const State& state) const { return network_.evaluate(Features(tactics_, state)); }

private:
    static constexpr int max_ply = 100;

    struct Node {
        int depth;
        int ply;
        int alpha;
        int beta;
    };

    template <class Processor>
    int visit(const State& state, Node node) {
        ++control_.nodes;
        if (tactics_.wins_at_once(state)) return win - node.ply - 1;
        if (node.depth <= 0)
            return Processor::template call<&Search::quiesce<Processor>>(this, &state, node);
        return Processor::template call<&Search::expand<Processor>>(this, &state, node);
    }

    template <class Processor>
    int search_child(const State& child, Node node, int depth, int beta) {
        return -visit<Processor>(child, {depth, node.ply + 1, -beta, -node.alpha});
    }

    /// Scores a state by the endgame table. A drawn state gets an eighth of its estimate, so that
    /// better positions still rank above worse.
    int endgame_score(const State& state, int ply) const {
        const int plies = endgames->plies(state);
        if (plies == 0) return draws_are_level ? 0 : evaluate(state) / 8;
        return plies % 2 == 1 ? win - ply - plies : ply + plies - win;
    }

    /// Quiescence search: only captures and answers to threats.
    template <class Processor>
    int quiesce(const State* position, Node node) {
        const State& state = *position;
        if (endgames && Endgames::covers(state)) return endgame_score(state, node.ply);
        const bool threatened = tactics_.is_threatened(state) && node.depth > -8;
        int best = threatened ? node.ply + 2 - win : evaluate(state);
        if (best >= node.beta) return best;
        const Color mover = state.to_move;
        const Squares enemies = state.pieces_of(opponent(mover));
        if (!threatened) {
            const Squares attacked =
                tactics_.attacks(mover, state.hand_of(mover), state.pieces_of(mover));
            if ((attacked & enemies) == 0) return best;
        }
        Moves moves;
        tactics_.safe_moves(state, moves, threatened ? ~Squares{} : enemies);
        for (int i = 0; i < moves.count && best < node.beta; ++i) {
            node.alpha = std::max(node.alpha, best);
            best = std::max(best, search_child<Processor>(after(state, moves[i]), node,
                                                          node.depth - 1, node.beta));
        }
        return best;
    }

    /// Converts a forced score between plies from the root and, for the table, from its own node.
    static int shifted(int score, int plies) {
        if (!is_forced(score)) return score;
        return score > 0 ? score + plies : score - plies;
    }

    bool repeats(const Key& key) const {
        // The cards take at least four plies to come round.
        for (auto earlier = std::ssize(path) - 4; earlier >= 0; earlier -= 2) {
            if (path[earlier] == key) return true;
        }
        return false;
    }

    template <class Processor>
    int expand(const State* position, Node node) {
        const State& state = *position;
        const Key key(state);
        table_.prefetch(key);
        if (endgames && Endgames::covers(state)) return endgame_score(state, node.ply);
        if (repeats(key) || node.ply >= max_ply) return 0;
        if (node.alpha >= win - node.ply - 3) return win - node.ply - 3;
        control_.check();
        const bool null_window = node.beta == node.alpha + 1;
        const bool threatened = tactics_.is_threatened(state);
        const int static_score = threatened || !null_window ? 0 : evaluate(state);
        const Estimate known = table_.find(key);
        const int score = shifted(known.score, -node.ply);
        const bool holds_deeper = is_forced(score) && (score > 0) == (score >= node.beta);
        const bool deep_enough = static_cast<int>(known.depth) >= node.depth || holds_deeper;
        const bool bound_cuts = score >= node.beta ? known.is_lower_bound : known.is_upper_bound;
        if (null_window && deep_enough && bound_cuts) return score;
        const bool futile = node.depth <= 5 && static_score - 25 * node.depth - 10 >= node.beta;
        if (null_window && !threatened && !is_forced(node.beta) && futile) return static_score;
        path.push_back(key);
        const auto [best, move] = best_child<Processor>(state, node, known.move(state), threatened);
        path.pop_back();
        const bool keeps_old_move = best <= node.alpha && known.from != Estimate::no_square;
        store(state, key, node, best, keeps_old_move ? known.move(state) : move);
        return best;
    }

    void store(const State& state, const Key& key, Node node, int score, Move move) {
        const auto hand = state.hand_of(state.to_move);
        table_.store(key, {shifted(score, node.ply), score > node.alpha, score < node.beta,
                           static_cast<unsigned>(std::min(node.depth, 63)),
                           move.card == std::max(hand[0], hand[1]), move.from, move.to});
    }

    std::int16_t& history_of(const State& state, Move move) {
        return history_[seat_of(state.to_move)][move.card][move.from][move.to];
    }

    /// Ranks the moves: the table's move, then captures, then the killer move, then by history.
    /// Each rank has its move's index in its low byte.
    void score_moves(const State& state, const Moves& moves, Move table_move, int ply,
                     std::array<int, most_moves>& ranks) {
        const Color other = opponent(state.to_move);
        const Squares attacked =
            tactics_.attacks(other, state.hand_of(other), state.pieces_of(other));
        for (int i = 0; i < moves.count; ++i) {
            const Move move = moves[i];
            int rank = history_of(state, move);
            rank += (move == table_move) * 400'000;
            rank += static_cast<int>(state.pieces_of(other) >> move.to & 1) * 100'000;
            rank += (move == killers_[ply]) * 30'000;
            rank -= static_cast<int>(attacked >> move.to & 1) * 4000;
            ranks[i] = 256 * rank + i;
        }
    }

    static int take_best(std::array<int, most_moves>& ranks, int done, int count) {
        int best = done;
        for (int i = done + 1; i < count; ++i) best = ranks[i] > ranks[best] ? i : best;
        std::swap(ranks[done], ranks[best]);
        return ranks[done] & 255;
    }

    template <class Processor>
    std::pair<int, Move> best_child(const State& state, Node node, Move table_move,
                                    bool threatened) {
        Moves moves;
        tactics_.safe_moves(state, moves);
        std::array<int, most_moves> ranks;
        score_moves(state, moves, table_move, node.ply, ranks);
        std::pair<int, Move> best{node.ply + 2 - win, table_move};
        const int depth = node.depth - (moves.count == 1 ? 0 : 1);
        for (int i = 0; i < moves.count && best.first < node.beta; ++i) {
            const Move move = moves[take_best(ranks, i, moves.count)];
            const State child = after(state, move);
            const bool quiet = !threatened &&
                               (state.pieces_of(child.to_move) >> move.to & 1) == 0 &&
                               !tactics_.is_threatened(child);
            const int reduced =
                quiet && i >= 2 ? reduction(i, depth) - (node.beta > node.alpha + 1) : 0;
            const int score = i == 0 ? search_child<Processor>(child, node, depth, node.beta)
                                     : search_later_child<Processor>(child, node, depth, reduced);
            if (score > best.first) best = {score, move};
            node.alpha = std::max(node.alpha, score);
            if (score >= node.beta) update_history(state, moves, ranks, i, node);
        }
        return best;
    }

    /// Late move reduction, in plies: more for a later move, and for a deeper search.
    static int reduction(unsigned place, unsigned depth) {
        return static_cast<int>(std::bit_width(place) * std::bit_width(depth) + 2) / 4;
    }

    /// Most moves only need to be shown no better than the best, so they get a reduced null-window
    /// search first.
    template <class Processor>
    int search_later_child(const State& child, Node node, int depth, int reduced) {
        int score = reduced > 0
                        ? search_child<Processor>(child, node, depth - reduced, node.alpha + 1)
                        : infinity;
        if (score > node.alpha) score = search_child<Processor>(child, node, depth, node.alpha + 1);
        return score > node.alpha && score < node.beta
                   ? search_child<Processor>(child, node, depth, node.beta)
                   : score;
    }

    /// A quiet move that gave a cutoff becomes the killer and gains history. The moves that were
    /// tried before it lose some.
    void update_history(const State& state, const Moves& moves,
                        const std::array<int, most_moves>& ranks, int place, Node node) {
        const Move move = moves[ranks[place] & 255];
        if ((state.pieces_of(opponent(state.to_move)) >> move.to & 1) != 0) return;
        killers_[node.ply] = move;
        const int step = std::min(2000, 64 * node.depth * node.depth);
        for (int i = 0; i <= place; ++i) {
            std::int16_t& history = history_of(state, moves[ranks[i] & 255]);
            history = static_cast<std::int16_t>(history + (i == place ? step : -step) -
                                                history * step / 16384);
        }
    }

    const Tactics& tactics_;
    const Network& network_;
    Table<Estimate>& table_;
    analysis::SearchControl& control_;
    std::array<Move, max_ply> killers_{};
    std::array<std::array<std::array<std::array<std::int16_t, square_count>, square_count>, 5>, 2>
        history_{};
};

}  // namespace onitama::engine
