#pragma once

#include "extras/analysis/coach.hpp"
#include "play/game/game.hpp"
#include "play/store/snapshot.hpp"
#include "support/base/file_lock.hpp"

/// A saved game's review. It has a file of its own, so that looking never writes to the game's.
namespace study {

// A kept review only saves time, so a file that cannot be read or written is done without.

/// Saves the ratings of a `line` that is complete.
template <game::Rules G>
void keep_review(const base::Path& path, const game::Game<G>& game,
                 const analysis::RatedLine<G>& line) try {
    base::Json ratings = base::Json::array();
    auto state = game.tree[game::root].state;
    const auto written = [&](const game::Line<G>& some) {
        base::Json json = store::write_value(some.value);
        json.set("moves", game::line_text<G>(state, some.moves));
        return json;
    };
    for (const auto& [played, best] : line.ratings) {
        ratings.push_back({{"played", written(played)}, {"best", written(best)}});
        state = G::after(state, played.moves[0]);
    }
    const base::Json root{{"setup", store::setup_fields(game)},
                          {"checked", line.scrutiny == analysis::Scrutiny::Checked},
                          {"moves", std::move(ratings)}};
    store::StoredFile{path}.write(root.dump() + '\n');
} catch (const std::runtime_error&) {
    return;
}

/// The saved ratings of the moves that lead to `end`, if they have at least this `scrutiny`.
/// Otherwise the line has no ratings.
template <game::Rules G>
analysis::RatedLine<G> recall_review(const base::Path& path, const game::Game<G>& game,
                                     game::NodeId end, analysis::Scrutiny scrutiny) try {
    using enum analysis::Scrutiny;
    base::Json parsed;
    store::StoredFile{path}.read([&](auto content) { parsed = base::Json::parse(content); });
    const base::JsonField root(parsed);
    if (root.is_null() || root["setup"].texts() != store::setup_fields(game))
        return {end, scrutiny};
    analysis::RatedLine<G> line{end, root["checked"].flag() ? Checked : Thorough};
    const auto nodes = game.tree.path(end);
    const auto moves = root["moves"].items();
    if (line.scrutiny < scrutiny || moves.size() != game.tree[end].ply) return {end, scrutiny};
    for (std::size_t ply = 1; ply < nodes.size(); ++ply) {
        const auto read = [&](const base::JsonField& field) {
            return game::Line<G>{G::parse(game.tree.before(nodes[ply]), field["moves"].text()),
                                 store::read_value(field)};
        };
        const auto played = read(moves[ply - 1]["played"]);
        const auto best = read(moves[ply - 1]["best"]);
        if (played.moves.empty() || best.moves.empty() ||
            played.moves[0] != game.tree[nodes[ply]].move)
            return {end, scrutiny};
        line.ratings.push_back({played, best});
    }
    return line;
} catch (const std::runtime_error&) {
    return {end, scrutiny};
}

/// Rates the rest of the `line`, and saves it at `path`. `show` is told how many moves are done.
/// Returns false if the search is stopped.
template <game::Rules G>
bool complete_review(const analysis::Coach<G>& coach, const game::Game<G>& game,
                     analysis::RatedLine<G>& line, const base::Path& path,
                     const analysis::StopFlag& stop, const std::function<void(std::size_t)>& show) {
    if (line.is_complete(game.tree)) return true;
    while (!line.is_complete(game.tree)) {
        if (!line.rate_next(*coach.searcher, coach.standards, game.tree, stop)) return false;
        show(line.ratings.size());
    }
    keep_review(path, game, line);
    return true;
}

}  // namespace study
