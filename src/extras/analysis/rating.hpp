#pragma once

#include <deque>

#include "extras/analysis/searcher.hpp"
#include "extras/analysis/standards.hpp"
#include "play/game/tree.hpp"

/// Rating moves with an engine: one alone, or all the moves of a game.
namespace analysis {

/// A move that was played, beside the best that there was. The best one's value is the position's.
template <class G>
struct Rating {
    game::Line<G> played;
    game::Line<G> best;

    bool is_exact() const { return played.value.exact && best.value.exact; }
};

/// Whether a player would rather have `one`: a higher score, a quicker win or a slower loss.
inline bool is_better(game::Value one, game::Value other) {
    if (one.score != other.score) return one.score > other.score;
    return one.score > 0 ? one.plies < other.plies : one.plies > other.plies;
}

/// Rates the move that `query` gives as `also` or as `known`. Empty if the search is stopped.
template <game::Rules G>
std::optional<Rating<G>> rate(Searcher<G>& searcher, const Query<G>& query,
                              const Standards& standards, const StopFlag& stop = {}) {
    auto lines = searcher.search(query, stop, {}).lines;
    if (stop.stop_requested()) return std::nullopt;
    for (auto& line : lines) line.value = standards.rounded(line.value);
    const game::Line<G>* played = query.known ? &*query.known : line_of(lines, *query.also);
    if (!played) throw std::logic_error("the search left out the move that it was to rate");
    Rating<G> rating{*played, is_better(lines[0].value, played->value) ? lines[0] : *played};
    // A position is only estimated while another move might be better. None beats a forced win.
    const bool is_forced_win = rating.best.value.plies > 0 && rating.best.value.score > 0;
    if (!lines[0].value.exact && !is_forced_win) rating.best.value.exact = false;
    return rating;
}

/// A game that ends when its board is full.
template <class G>
concept FillsUp = requires(const typename G::State state) {
    { G::moves_left(state) } -> std::same_as<int>;
};

/// Whether a search with these limits goes to the end of the game, and is exact.
template <game::Rules G>
bool solves(const typename G::State& state, const Limits& limits) {
    if constexpr (FillsUp<G>) return G::moves_left(state) <= limits.solve_within;
    return false;
}

/// The ratings of the moves that lead to `end`. They are filled in from the last move backwards.
/// A move's value is that of the position after it, so each position has one value.
template <game::Rules G>
struct RatedLine {
    game::NodeId end = game::root;
    Scrutiny scrutiny = Scrutiny::Checked;
    std::deque<Rating<G>> ratings;

    bool is_complete(const game::GameTree<G>& tree) const {
        return ratings.size() == tree[end].ply;
    }

    /// Rates the latest move that has no rating yet. Returns false if the search is stopped.
    bool rate_next(Searcher<G>& searcher, const Standards& standards, const game::GameTree<G>& tree,
                   const StopFlag& stop) {
        const game::NodeId node = tree.path(end)[tree[end].ply - ratings.size()];
        Query<G> query{tree.before(node)};
        if (ratings.empty()) {
            query.also = tree[node].move;
        } else {
            // The position after the move is rated already, so its best line continues the move's.
            game::Line<G> line = ratings.front().best;
            line.moves.insert(line.moves.begin(), *tree[node].move);
            if (G::mover(tree[node].state) != G::mover(query.state)) line.value.score *= -1;
            if (line.value.plies > 0) ++line.value.plies;
            query.known = line;
        }
        const auto rate_within = [&](const Limits& limits) -> std::optional<Rating<G>> {
            if (query.known && G::moves(query.state).size() == 1)
                return Rating<G>{*query.known, *query.known};
            query.limits = limits;
            // An estimate must not depend on earlier searches, or two reviews would disagree.
            query.limits.repeatable = !solves<G>(query.state, limits);
            return rate(searcher, query, standards, stop);
        };
        const Limits& deepest = standards.limits(scrutiny);
        const bool checks_only_mistakes =
            scrutiny == Scrutiny::Checked && !solves<G>(query.state, deepest);
        auto rating = rate_within(checks_only_mistakes ? standards.thorough : deepest);
        if (rating && checks_only_mistakes &&
            standards.is_mistake(rating->played.value, rating->best.value))
            rating = rate_within(deepest);
        if (rating) ratings.push_front(*rating);
        return rating.has_value();
    }
};

}  // namespace analysis
