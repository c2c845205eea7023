#pragma once

#include "analysis/searcher.hpp"
#include "game/tree.hpp"

namespace analysis {

/// One move of a game beside the best one. Values are the mover's.
struct ReviewedMove {
    game::Side mover;
    std::string played_name;
    std::string best_name;
    game::Value played;
    game::Value best;

    bool exact() const { return played.exact && best.exact; }
    int loss() const { return best.units() - played.units(); }
    int first_lead() const { return mover == game::Side::First ? played.units() : -played.units(); }
};

struct Review {
    std::vector<ReviewedMove> moves;

    /// The move after which the loser never recovered; in a draw, the last that gave up a win.
    std::optional<std::size_t> deciding_move() const;

    /// Up to three of a player's moves that lost something, the worst first.
    std::vector<std::size_t> costliest(game::Side side) const;

    /// The next of the moves that mattered, in the order of the game and then round again.
    std::size_t next_key_move(std::size_t current) const;
};

/// Rates the moves that lead to `end`. It goes backwards, so that each search finds the rest of the
/// game in the engine's table.
template <game::Rules G, class OnRating>
void rate_moves(Searcher<G>& searcher, const game::GameTree<G>& tree, game::NodeId end,
                const Limits& limits, const std::stop_token& stop, OnRating on_rating) {
    for (game::NodeId id = end; id != game::root; id = tree[id].parent) {
        const auto move = *tree[id].move;
        const auto lines = searcher.search({tree.before(id), limits, move}, stop, {}).lines;
        if (stop.stop_requested()) return;
        const auto& played =
            *std::ranges::find(lines, move, [](auto& line) { return line.moves[0]; });
        const bool as_good = played.value.units() >= lines[0].value.units();
        on_rating(id, game::Rating<G>{played, as_good ? played : lines[0]});
    }
}

/// Nothing, unless every move that leads to `end` is rated.
template <game::Rules G>
std::optional<Review> review_of(const game::GameTree<G>& tree, game::NodeId end) {
    Review review;
    for (const game::NodeId id : tree.path(end)) {
        if (id == game::root) continue;
        const auto& rating = tree[id].rating;
        if (!rating) return std::nullopt;
        const auto& state = tree.before(id);
        review.moves.push_back({G::mover(state), G::text(state, *tree[id].move),
                                G::text(state, rating->best.moves[0]), rating->played.value,
                                rating->best.value});
    }
    return review;
}

}  // namespace analysis
