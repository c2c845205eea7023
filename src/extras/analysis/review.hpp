#pragma once

#include <climits>

#include "extras/analysis/searcher.hpp"
#include "play/game/game.hpp"

namespace analysis {

/// How a game stands for one player, from worst to best.
enum class Prospect { Loss, LikelyLoss, Level, LikelyWin, Win };

/// How one game's moves are judged. Thresholds are in hundredths, like Value::score.
struct Standards {
    Limits rough;      ///< For a first, instant pass over a whole game.
    Limits thorough;   ///< For a review or a hint.
    Limits check;      ///< For a move that is about to be blamed, or made a puzzle.
    Limits glance;     ///< For every move of one position, with no wait.
    int grain;         ///< Differences finer than this are noise.
    int notable;       ///< The least loss that a review mentions.
    int doubt = 0;     ///< Added to `notable` for a loss that is only estimated.
    int within_reach;  ///< A game is still open at this estimated deficit.

    int rout = INT_MAX;  ///< A lead that nothing will change, and that is slow to prove.

    const Limits& limits(game::Scrutiny scrutiny) const {
        return scrutiny == game::Scrutiny::Rough      ? rough
               : scrutiny == game::Scrutiny::Thorough ? thorough
                                                      : check;
    }

    /// How much a player loses by a move worth `played`, when the best move is worth `best`.
    int loss(game::Value played, game::Value best) const;

    Prospect prospect(game::Value value) const;

    /// Whether the move gave away a win, or a level game.
    bool changes_result(game::Value played, game::Value best) const {
        return prospect(best) >= Prospect::Level && prospect(played) < prospect(best);
    }
};

using game::Phase;

/// One move of a game beside the best one. Values are the mover's.
struct ReviewedMove {
    std::size_t number;
    game::Side mover;
    Phase phase;
    bool given = false;  ///< The player did not choose the move, so it is never blamed.
    std::string played_name;
    std::string best_name;
    game::Value played;
    game::Value best;
    int loss;
    game::Scrutiny scrutiny = game::Scrutiny::Checked;
    bool worth_checking = true;  ///< Whether the move may become a key move.

    bool exact() const { return played.exact && best.exact; }
    int first_lead() const { return mover == game::Side::First ? played.score : -played.score; }
};

struct Review {
    const Standards* standards;
    std::vector<ReviewedMove> moves;
    std::optional<game::Outcome> outcome;

    /// Whether every move has had a thorough look, and every key move its check.
    bool is_final() const;

    /// The move after which the loser never recovered. A game with no loser has none.
    std::optional<std::size_t> deciding_move() const;

    /// Up to three of a player's moves that lost something, the worst first.
    std::vector<std::size_t> costliest(game::Side side) const;

    /// Both players' costliest moves and the deciding move, in the order of the game.
    std::vector<std::size_t> key_moves() const;

    /// The index of the deciding move, or else of the costliest move, or else of the first move.
    std::size_t turning_point() const;

    int lost_in(Phase phase, game::Side side) const;

    /// The mean loss of the moves that a player chose, in units such as discs.
    double mean_loss(game::Side side) const;
};

/// Rates `move` against the best move. Returns nothing if the search is stopped.
template <game::Rules G>
std::optional<game::Rating<G>> rate(Searcher<G>& searcher, const typename G::State& state,
                                    typename G::Move move, const Standards& standards,
                                    game::Scrutiny scrutiny, const std::stop_token& stop) {
    const auto found = searcher.search({state, standards.limits(scrutiny), move}, stop, {});
    if (stop.stop_requested()) return std::nullopt;
    return game::Rating<G>{*line_of(found.lines, move), found.lines[0], scrutiny, found.depth};
}

/// The moves that lead to `end` and are not yet rated with this `scrutiny`. The last comes first,
/// so that each search finds the rest of the game in the engine's table.
template <game::Rules G>
std::vector<game::NodeId> unrated(const game::GameTree<G>& tree, game::NodeId end,
                                  game::Scrutiny scrutiny) {
    std::vector<game::NodeId> nodes;
    for (game::NodeId id = end; id != game::root; id = tree[id].parent) {
        if (!tree[id].rating || tree[id].rating->scrutiny < scrutiny) nodes.push_back(id);
    }
    return nodes;
}

/// A game that ends when its board is full.
template <class G>
concept FillsUp = requires(const typename G::State state) {
    { G::moves_left(state) } -> std::same_as<int>;
};

/// Whether a move deserves the deep check. In a rout, that is slow and changes no verdict.
template <game::Rules G>
bool is_worth_checking(const typename G::State& state, const game::Rating<G>& rating,
                       const Standards& standards) {
    if constexpr (FillsUp<G>) {
        const bool is_rout = rating.played.value.score >= standards.rout ||
                             rating.best.value.score <= -standards.rout;
        return rating.is_exact() || !is_rout || G::moves_left(state) > standards.check.solve_within;
    }
    return true;
}

template <game::Rules G>
ReviewedMove reviewed(const typename G::State& state, std::size_t number,
                      const game::Rating<G>& rating, const Standards& standards) {
    const auto& [played, best, scrutiny, depth] = rating;
    const int loss = standards.loss(played.value, best.value);
    const auto& better = loss > 0 || best.value.plies != played.value.plies ? best : played;
    return {.number = number,
            .mover = G::mover(state),
            .phase = G::phase(state),
            .played_name = G::shown(state, played.moves[0]),
            .best_name = G::shown(state, better.moves[0]),
            .played = played.value,
            .best = better.value,
            .loss = loss,
            .scrutiny = rating.is_exact() ? game::Scrutiny::Checked : scrutiny,
            .worth_checking = is_worth_checking(state, rating, standards)};
}

/// The review of the move that leads to `id`. That move must be rated.
template <game::Rules G>
ReviewedMove reviewed(const game::Game<G>& game, game::NodeId id, const Standards& standards) {
    auto move = reviewed(game.tree.before(id), game.tree[id].ply, *game.tree[id].rating, standards);
    move.given = game.is_given(id);
    if (move.given) move.loss = 0;
    return move;
}

/// The review of the moves that lead to `end`, or nothing unless all of them are rated.
template <game::Rules G>
std::optional<Review> review_of(const game::Game<G>& game, game::NodeId end,
                                const Standards& standards) {
    if (end == game::root || !unrated(game.tree, end, game::Scrutiny::Rough).empty())
        return std::nullopt;
    Review review{&standards, {}, game.result_at(end)};
    for (const game::NodeId id : game.tree.path(end)) {
        if (id != game::root) review.moves.push_back(reviewed(game, id, standards));
    }
    return review;
}

/// Moves to be rated with the same scrutiny, from the last to the first.
struct Pass {
    game::Scrutiny scrutiny;
    std::vector<game::NodeId> nodes;
};

/// The next moves for a review to rate: first all moves thoroughly, then the key moves deeply. A
/// deep check can change which moves are key, so call again until no moves are returned.
template <game::Rules G>
Pass next_pass(const game::Game<G>& game, game::NodeId end, const Standards& standards) {
    Pass pass{game::Scrutiny::Thorough, unrated(game.tree, end, game::Scrutiny::Thorough)};
    if (!pass.nodes.empty() || end == game::root) return pass;
    pass.scrutiny = game::Scrutiny::Checked;
    const Review review = *review_of(game, end, standards);
    const auto line = game.tree.path(end);
    for (const std::size_t index : review.key_moves()) {
        if (review.moves[index].scrutiny != pass.scrutiny)
            pass.nodes.insert(pass.nodes.begin(), line[index + 1]);
    }
    return pass;
}

}  // namespace analysis
