#pragma once

#include "extras/analysis/coach.hpp"
#include "play/game/game.hpp"
#include "play/store/snapshot.hpp"
#include "support/base/file_lock.hpp"
#include "support/base/refusal.hpp"

/// A saved game's review. It has a file of its own, so that looking never writes to the game's.
namespace study {

struct KeptLine {
    std::string moves;
    game::Value value;
};

struct KeptRating {
    KeptLine played;
    KeptLine best;
    bool checked;
};

struct KeptReview {
    game::Fields setup;
    std::vector<KeptRating> ratings;
};

KeptReview read_review(const base::Path& path);
void write_review(const base::Path& path, const KeptReview& review);

/// Every move that leads to `end` must be rated.
template <game::Rules G>
void keep_review(const base::Path& path, const game::Game<G>& game, game::NodeId end) {
    KeptReview review{store::setup_fields(game)};
    for (const game::NodeId id : game.tree.path(end)) {
        const auto kept = [&](const game::Line<G>& line) {
            return KeptLine{game::line_text<G>(game.tree.before(id), line.moves), line.value};
        };
        if (const auto& rating = game.tree[id].rating)
            review.ratings.push_back({kept(rating->played), kept(rating->best),
                                      rating->scrutiny == game::Scrutiny::Checked});
    }
    write_review(path, review);
}

/// Rates the moves that lead to `end`, for as long as they are those of the kept review.
template <game::Rules G>
void recall_review(const base::Path& path, game::Game<G>& game, game::NodeId end) try {
    const KeptReview review = read_review(path);
    const auto nodes = game.tree.path(end);
    if (review.setup != store::setup_fields(game)) return;
    for (std::size_t ply = 1; ply < nodes.size() && ply <= review.ratings.size(); ++ply) {
        const auto line = [&](const KeptLine& kept) {
            return game::Line<G>{G::parse(game.tree.before(nodes[ply]), kept.moves), kept.value};
        };
        const auto& [played, best, checked] = review.ratings[ply - 1];
        const game::Rating<G> rating{line(played), line(best),
                                     checked ? game::Scrutiny::Checked : game::Scrutiny::Thorough};
        if (rating.played.moves.empty() || rating.best.moves.empty() ||
            rating.played.moves[0] != game.tree[nodes[ply]].move)
            return;
        game.tree.rate(nodes[ply], rating);
    }
} catch (const base::Refusal&) {
    return;
}

/// Rates the game's whole line, which must have a move. What is kept at `path` is used, and what is
/// new is kept. Nothing, if it is stopped.
template <game::Rules G>
std::optional<analysis::Review> complete_review(
    const analysis::Coach<G>& coach, game::Game<G>& game, const base::Path& path,
    const std::stop_token& stop,
    const std::function<void(std::size_t done, std::size_t of)>& show) {
    recall_review(path, game, game.end);
    for (bool is_new = false;; is_new = true) {
        const auto [scrutiny, nodes] = analysis::next_pass(game, game.end, coach.standards);
        if (nodes.empty() && is_new) keep_review(path, game, game.end);
        if (nodes.empty()) return analysis::review_of(game, game.end, coach.standards);
        for (std::size_t done = 0; done < nodes.size(); show(++done, nodes.size())) {
            const game::NodeId node = nodes[done];
            const auto rating =
                analysis::rate(*coach.searcher, game.tree.before(node), *game.tree[node].move,
                               coach.standards, scrutiny, stop);
            if (!rating) return std::nullopt;
            game.tree.rate(node, *rating);
        }
    }
}

}  // namespace study
