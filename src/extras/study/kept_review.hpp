#pragma once

#include "extras/analysis/coach.hpp"
#include "play/game/game.hpp"
#include "play/store/snapshot.hpp"
#include "support/base/file_lock.hpp"
#include "support/base/refusal.hpp"

/// A saved game's review. It has a file of its own, so that looking never writes to the game's.
namespace study {

// A kept review only saves time, so a file that cannot be read or written is done without.

/// Every move that leads to `end` must be rated.
template <game::Rules G>
void keep_review(const base::Path& path, const game::Game<G>& game, game::NodeId end) try {
    base::Json ratings = base::Json::array();
    for (const game::NodeId id : game.tree.path(end)) {
        const auto written = [&](const game::Line<G>& line) {
            base::Json json = store::write_value(line.value);
            json.set("moves", game::line_text<G>(game.tree.before(id), line.moves));
            return json;
        };
        if (const auto& rating = game.tree[id].rating)
            ratings.push_back({{"played", written(rating->played)},
                               {"best", written(rating->best)},
                               {"checked", rating->scrutiny == game::Scrutiny::Checked}});
    }
    const base::Json root{{"setup", store::setup_fields(game)}, {"ratings", std::move(ratings)}};
    store::StoredFile{path}.write(root.dump() + '\n');
} catch (const std::runtime_error&) {
    return;
}

/// Rates the moves that lead to `end`, for as long as they are those of the kept review.
template <game::Rules G>
void recall_review(const base::Path& path, game::Game<G>& game, game::NodeId end) try {
    base::Json parsed;
    store::StoredFile{path}.read([&](auto content) { parsed = base::Json::parse(content); });
    const base::JsonField root(parsed);
    if (root.is_null() || root["setup"].texts() != store::setup_fields(game)) return;
    const auto nodes = game.tree.path(end);
    const auto ratings = root["ratings"].items();
    for (std::size_t ply = 1; ply < nodes.size() && ply <= ratings.size(); ++ply) {
        const base::JsonField& kept = ratings[ply - 1];
        const auto line = [&](const base::JsonField& field) {
            return game::Line<G>{G::parse(game.tree.before(nodes[ply]), field["moves"].text()),
                                 store::read_value(field)};
        };
        using enum game::Scrutiny;
        const game::Rating<G> rating{line(kept["played"]), line(kept["best"]),
                                     kept["checked"].flag() ? Checked : Thorough};
        if (rating.played.moves.empty() || rating.best.moves.empty() ||
            rating.played.moves[0] != game.tree[nodes[ply]].move)
            return;
        game.tree.rate(nodes[ply], rating);
    }
} catch (const std::runtime_error&) {
    return;
}

/// Reviews the game's whole line, which must have a move. Ratings saved at `path` are reused, and
/// new ones are saved there. Returns nothing if the search is stopped.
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
