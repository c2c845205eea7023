#pragma once

#include <functional>

#include "onitama/engine/cache.hpp"
#include "onitama/engine/endgames.hpp"
#include "onitama/engine/network.hpp"

namespace onitama::engine {

/// A win so many plies from the root scores this, less the plies.
inline constexpr int win = 4000;
inline constexpr int beyond = win + 1;
constexpr bool is_forced(int score) {
    return score > largest_estimate || score < -largest_estimate;
}

struct Estimate {
    int score : 13 = 0;
    unsigned at_least : 1 = 0;
    unsigned at_most : 1 = 0;
    unsigned depth : 6 = 0;
    unsigned second_card : 1 = 0;  ///< Of the hand, in the order of the deal.
    unsigned from : 5 = 31;
    unsigned to : 5 = 0;

    Move move(const State& state) const {
        const auto [lower, higher] = std::minmax(state.hands[static_cast<int>(state.to_move)][0],
                                                 state.hands[static_cast<int>(state.to_move)][1]);
        return {second_card ? higher : lower, static_cast<std::uint8_t>(from),
                static_cast<std::uint8_t>(to)};
    }
};

/// Each runs a function compiled for its instructions. Both give the same results.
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

/// Principal-variation alpha-beta. It looks less far at moves that seem poor, so it may overlook a
/// forced win, but one that it reports is there. A position that repeats counts as level.
class Search {
public:
    Search(const Tactics& tactics, const Network& network, Cache<Estimate>& table,
           analysis::Watch& watch)
        : tactics_(tactics), network_(network), table_(table), watch_(watch) {}

    const Endgames* endgames = nullptr;

    /// The positions since the last capture, the root last.
    std::vector<Key> path;

    /// For a state one ply from the root. A score outside `alpha` and `beta` is only a bound.
    int search(const State& state, int depth, int alpha, int beta) {
#ifdef __x86_64__
        if (Avx2Processor::available()) return visit<Avx2Processor>(state, {depth, 1, alpha, beta});
#endif
        return visit<AnyProcessor>(state, {depth, 1, alpha, beta});
    }

    int evaluate(const State& state) const { return network_.evaluate(Features(tactics_, state)); }

private:
    static constexpr int deepest = 100;

    struct Node {
        int depth;
        int ply;
        int alpha;
        int beta;
    };

    template <class Processor>
    int visit(const State& state, Node node) {
        ++watch_.nodes;
        if (tactics_.wins_at_once(state)) return win - node.ply - 1;
        if (node.depth <= 0)
            return Processor::template call<&Search::settle<Processor>>(this, &state, node);
        return Processor::template call<&Search::expand<Processor>>(this, &state, node);
    }

    template <class Processor>
    int reply(const State& child, Node node, int depth, int beta) {
        return -visit<Processor>(child, {depth, node.ply + 1, -beta, -node.alpha});
    }

    /// Where neither side can force a win, a little of the estimate keeps the pressure on.
    int look_up(const State& state, int ply) const {
        const int plies = endgames->plies(state);
        return plies == 0       ? evaluate(state) / 8
               : plies % 2 == 1 ? win - ply - plies
                                : ply + plies - win;
    }

    bool is_threatened(const State& state) const {
        return tactics_.checkers(state, opponent(state.to_move)) != 0 ||
               tactics_.reaches_temple(state, opponent(state.to_move));
    }

    /// Past the depth, only captures and answers to threats are looked at.
    template <class Processor>
    int settle(const State* position, Node node) {
        const State& state = *position;
        if (endgames && Endgames::covers(state)) return look_up(state, node.ply);
        const bool threatened = is_threatened(state) && node.depth > -8;
        int best = threatened ? node.ply + 2 - win : evaluate(state);
        const Squares prey = state.pieces_of(opponent(state.to_move));
        if (best >= node.beta ||
            (!threatened && (tactics_.attacks(state.to_move, state.hand_of(state.to_move),
                                              state.pieces_of(state.to_move)) &
                             prey) == 0))
            return best;
        Moves moves;
        tactics_.sound_moves(state, moves, threatened ? ~Squares{} : prey);
        for (int i = 0; i < moves.count && best < node.beta; ++i) {
            node.alpha = std::max(node.alpha, best);
            best = std::max(
                best, reply<Processor>(after(state, moves[i]), node, node.depth - 1, node.beta));
        }
        return best;
    }

    /// The table counts a forced result's plies from its own position.
    static int shifted(int score, int plies) {
        return !is_forced(score) ? score : score > 0 ? score + plies : score - plies;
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
        if (endgames && Endgames::covers(state)) return look_up(state, node.ply);
        if (repeats(key) || node.ply >= deepest) return 0;
        if (node.alpha >= win - node.ply - 3) return win - node.ply - 3;
        watch_.check();
        const bool narrow = node.beta == node.alpha + 1;
        const bool threatened = is_threatened(state);
        const int standing = threatened || !narrow ? 0 : evaluate(state);
        const Estimate known = table_.find(key);
        const int score = shifted(known.score, -node.ply);
        const bool holds_deeper = is_forced(score) && (score > 0) == (score >= node.beta);
        if (narrow && (static_cast<int>(known.depth) >= node.depth || holds_deeper) &&
            (score >= node.beta ? known.at_least : known.at_most))
            return score;
        const bool far_ahead = node.depth <= 5 && standing - 25 * node.depth - 10 >= node.beta;
        if (narrow && !threatened && !is_forced(node.beta) && far_ahead) return standing;
        path.push_back(key);
        const auto [best, move] = best_child<Processor>(state, node, known.move(state), threatened);
        path.pop_back();
        remember(state, key, node, best,
                 best > node.alpha || known.from == 31 ? move : known.move(state));
        return best;
    }

    void remember(const State& state, const Key& key, Node node, int score, Move move) {
        const auto hand = state.hand_of(state.to_move);
        table_.store(key, {shifted(score, node.ply), score > node.alpha, score < node.beta,
                           static_cast<unsigned>(std::min(node.depth, 63)),
                           move.card == std::max(hand[0], hand[1]), move.from, move.to});
    }

    std::int16_t& history_of(const State& state, Move move) {
        return history_[static_cast<int>(state.to_move)][move.card][move.from][move.to];
    }

    /// The table's move, captures, the last move to refute anything at this ply, and then by how
    /// often each has. A rank and its move's place share a word.
    void rank(const State& state, const Moves& moves, Move favourite, int ply,
              std::array<int, most_moves>& ranks) {
        const Color other = opponent(state.to_move);
        const Squares attacked =
            tactics_.attacks(other, state.hand_of(other), state.pieces_of(other));
        for (int i = 0; i < moves.count; ++i) {
            const Move move = moves[i];
            ranks[i] = 256 * (history_of(state, move) + (move == favourite) * 400'000 +
                              static_cast<int>(state.pieces_of(other) >> move.to & 1) * 100'000 +
                              (move == killers_[ply]) * 30'000 -
                              static_cast<int>(attacked >> move.to & 1) * 4000) +
                       i;
        }
    }

    static int take_best(std::array<int, most_moves>& ranks, int done, int count) {
        int best = done;
        for (int i = done + 1; i < count; ++i) best = ranks[i] > ranks[best] ? i : best;
        std::swap(ranks[done], ranks[best]);
        return ranks[done] & 255;
    }

    template <class Processor>
    std::pair<int, Move> best_child(const State& state, Node node, Move favourite,
                                    bool threatened) {
        Moves moves;
        tactics_.sound_moves(state, moves);
        std::array<int, most_moves> ranks;
        rank(state, moves, favourite, node.ply, ranks);
        std::pair<int, Move> best{node.ply + 2 - win, favourite};
        const int depth = node.depth - (moves.count == 1 ? 0 : 1);
        for (int i = 0; i < moves.count && best.first < node.beta; ++i) {
            const Move move = moves[take_best(ranks, i, moves.count)];
            const State child = after(state, move);
            const bool calm = !threatened && (state.pieces_of(child.to_move) >> move.to & 1) == 0 &&
                              !is_threatened(child);
            const int less =
                calm && i >= 2 ? reduction(i, depth) - (node.beta > node.alpha + 1) : 0;
            const int score = i == 0 ? reply<Processor>(child, node, depth, node.beta)
                                     : later_reply<Processor>(child, node, depth, less);
            if (score > best.first) best = {score, move};
            node.alpha = std::max(node.alpha, score);
            if (score >= node.beta) reward(state, moves, ranks, i, node);
        }
        return best;
    }

    /// In plies: more for a later move, and for a deeper search.
    static int reduction(unsigned place, unsigned depth) {
        return static_cast<int>(std::bit_width(place) * std::bit_width(depth) + 2) / 4;
    }

    /// Most moves only need to be shown no better than the best, and a shorter look does for that.
    template <class Processor>
    int later_reply(const State& child, Node node, int depth, int less) {
        int score = less > 0 ? reply<Processor>(child, node, depth - less, node.alpha + 1) : beyond;
        if (score > node.alpha) score = reply<Processor>(child, node, depth, node.alpha + 1);
        return score > node.alpha && score < node.beta
                   ? reply<Processor>(child, node, depth, node.beta)
                   : score;
    }

    /// At the cost of the moves that were tried before it.
    void reward(const State& state, const Moves& moves, const std::array<int, most_moves>& ranks,
                int place, Node node) {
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
    Cache<Estimate>& table_;
    analysis::Watch& watch_;
    std::array<Move, deepest> killers_{};
    std::array<std::array<std::array<std::array<std::int16_t, square_count>, square_count>, 5>, 2>
        history_{};
};

}  // namespace onitama::engine
