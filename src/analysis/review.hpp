#pragma once

#include "analysis/searcher.hpp"
#include "game/game.hpp"

namespace analysis {

/// How one game's moves are judged. The amounts are as a Value's score.
struct Standards {
    Limits rough;      ///< For a whole game in a blink.
    Limits thorough;   ///< For a review or a hint.
    Limits glance;     ///< For every move of one position, with no wait.
    int grain;         ///< Differences finer than this are noise.
    int notable;       ///< The least loss that is worth a word.
    int within_reach;  ///< A game is still open at this estimated deficit.

    /// What is lost by a move worth `played`, where `best` was to be had.
    int loss(game::Value played, game::Value best) const;
};

using game::Phase;

/// One move of a game beside the best one. Values are the mover's.
struct ReviewedMove {
    std::size_t number;
    game::Side mover;
    Phase phase;
    bool given;  ///< Not chosen by its player, and so never blamed.
    std::string played_name;
    std::string best_name;
    game::Value played;
    game::Value best;
    int loss;

    bool exact() const { return played.exact && best.exact; }
    int first_lead() const { return mover == game::Side::First ? played.score : -played.score; }
};

struct Review {
    const Standards* standards;
    std::vector<ReviewedMove> moves;
    std::optional<game::Outcome> outcome;
    bool rough = false;

    /// The move after which the loser never recovered. A game with no loser has none.
    std::optional<std::size_t> deciding_move() const;

    /// Up to three of a player's moves that lost something, the worst first.
    std::vector<std::size_t> costliest(game::Side side) const;

    /// Those, and the deciding move, in the order of the game.
    std::vector<std::size_t> key_moves() const;

    /// The deciding move, or else the costliest, or else the first.
    std::size_t turning_point() const;

    int lost_in(Phase phase, game::Side side) const;
};

/// Nothing if it is stopped.
template <game::Rules G>
std::optional<game::Rating<G>> rate(Searcher<G>& searcher, const typename G::State& state,
                                    typename G::Move move, const Limits& limits,
                                    const std::stop_token& stop) {
    const auto lines = searcher.search({state, limits, move}, stop, {}).lines;
    if (stop.stop_requested()) return std::nullopt;
    return game::Rating<G>{*line_of(lines, move), lines[0]};
}

/// The moves that lead to `end` and still want a rating, `rough` or not. The last comes first, so
/// that each search finds the rest of the game in the engine's table.
template <game::Rules G>
std::vector<game::NodeId> unrated(const game::GameTree<G>& tree, game::NodeId end, bool rough) {
    std::vector<game::NodeId> nodes;
    for (game::NodeId id = end; id != game::root; id = tree[id].parent) {
        if (!tree[id].rating || (tree[id].rating->rough && !rough)) nodes.push_back(id);
    }
    return nodes;
}

/// The move to `id` must be rated.
template <game::Rules G>
ReviewedMove reviewed(const game::Game<G>& game, game::NodeId id, const Standards& standards) {
    const auto& [played, best, rough] = *game.tree[id].rating;
    const auto& state = game.tree.before(id);
    const bool given = game.is_given(id);
    const int loss = standards.loss(played.value, best.value);
    const auto& better = loss > 0 || best.value.plies != played.value.plies ? best : played;
    return {game.tree[id].ply,
            G::mover(state),
            G::phase(state),
            given,
            G::shown(state, played.moves[0]),
            G::shown(state, better.moves[0]),
            played.value,
            better.value,
            given ? 0 : loss};
}

/// Nothing, unless every move that leads to `end` is rated.
template <game::Rules G>
std::optional<Review> review_of(const game::Game<G>& game, game::NodeId end,
                                const Standards& standards) {
    if (end == game::root || !unrated(game.tree, end, true).empty()) return std::nullopt;
    Review review{&standards, {}, game.result_at(end), !unrated(game.tree, end, false).empty()};
    for (const game::NodeId id : game.tree.path(end)) {
        if (id != game::root) review.moves.push_back(reviewed(game, id, standards));
    }
    return review;
}

}  // namespace analysis
