#pragma once

#include "extras/analysis/rating.hpp"
#include "play/game/game.hpp"

namespace analysis {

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

    bool exact() const { return played.exact && best.exact; }
    int first_lead() const { return mover == game::Side::First ? played.score : -played.score; }
};

/// A game's moves with their values. All that a review says is worked out from these.
struct Review {
    const Standards* standards;
    std::vector<ReviewedMove> moves;
    std::optional<game::Outcome> outcome;
    bool is_final = true;  ///< False for a first impression, which a deeper search will replace.

    /// The loser's costliest mistake after which they were never level again, if they still had a
    /// chance before it. A game with no loser has none.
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

template <game::Rules G>
ReviewedMove reviewed(const typename G::State& state, std::size_t number, const Rating<G>& rating,
                      const Standards& standards) {
    const auto& [played, best] = rating;
    return {.number = number,
            .mover = G::mover(state),
            .phase = G::phase(state),
            .played_name = G::shown(state, played.moves[0]),
            .best_name = G::shown(state, best.moves[0]),
            .played = played.value,
            .best = best.value,
            .loss = standards.loss(played.value, best.value)};
}

/// The review of a `line` that is complete, and has at least one move.
template <game::Rules G>
Review review_of(const game::Game<G>& game, const RatedLine<G>& line, const Standards& standards) {
    Review review{&standards, {}, game.result_at(line.end), line.scrutiny != Scrutiny::Rough};
    const auto nodes = game.tree.path(line.end);
    for (std::size_t ply = 1; ply < nodes.size(); ++ply) {
        auto move = reviewed(game.tree.before(nodes[ply]), ply, line.ratings[ply - 1], standards);
        move.given = game.is_given(nodes[ply]);
        if (move.given) move.loss = 0;
        review.moves.push_back(move);
    }
    return review;
}

}  // namespace analysis
