#pragma once

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "game/arbiter.hpp"
#include "store/archive.hpp"

/// Between a game and what its file holds.
namespace store {

template <game::Rules G>
Fields setup_fields(const game::Plan<G>& plan) {
    Fields fields = G::save(plan.setup);
    if (plan.balanced) fields["opening"] = game::line_text<G>(G::start(plan.setup), plan.opening);
    return fields;
}

template <game::Rules G>
game::Plan<G> plan_of(const game::Terms& terms, const Fields& fields) {
    game::Plan<G> plan{terms, G::load(fields)};
    plan.balanced = fields.contains("opening");
    if (plan.balanced && !fields.at("opening").empty())
        plan.opening = G::parse(G::start(plan.setup), fields.at("opening"));
    return plan;
}

template <game::Rules G>
Snapshot snapshot_of(const game::Game<G>& game) {
    const auto readings = [&](std::span<const game::NodeId> nodes) {
        Readings all;
        for (const auto id : game.clock ? nodes : nodes.first(0))
            all.push_back(game.tree[id].clocks);
        return all;
    };
    auto written = game.line();
    Snapshot snapshot{game, setup_fields(game), game.tree.text_to(game.at),
                      game.tree.text_to(game.end, game.ply()), readings(written)};
    snapshot.result = game.outcome();
    std::vector<bool> is_written(game.tree.size());
    for (const auto id : written) is_written[id] = true;
    for (std::size_t from = 0; from < written.size(); ++from) {
        for (const auto child : game.tree[written[from]].children) {
            if (is_written[child]) continue;
            const auto path = game.tree.path(game.tree.end_of(child));
            const auto line = std::span(path).subspan(game.tree[child].ply);
            snapshot.variations.push_back(
                {from, game.tree.text_to(line.back(), path.size() - line.size() - 1),
                 readings(line)});
            for (const auto id : line) is_written[written.emplace_back(id)] = true;
        }
    }
    return snapshot;
}

template <game::Rules G>
Snapshot snapshot_of(const game::Arbiter<G>& arbiter) {
    Snapshot snapshot = snapshot_of(arbiter.game());
    const auto& next = arbiter.next_plan();
    if (next != arbiter.game().plan()) snapshot.next = {next, setup_fields(next)};
    return snapshot;
}

/// Adds the moves that a file has under `key`, and returns the node after the last.
template <game::Rules G>
game::NodeId replay(game::GameTree<G>& tree, game::NodeId from, const std::string& moves,
                    const std::string& key) try {
    if (text::trim(moves).empty()) return from;
    return tree.add(from, G::parse(tree[from].state, moves));
} catch (const base::Refusal& refusal) {
    throw std::runtime_error(text::tr("\"{}\" breaks the rules: {}", key, refusal.what()));
}

/// Throws std::runtime_error with the cause.
template <game::Rules G>
game::Game<G> game_of(const Snapshot& snapshot) {
    game::Game<G> game{plan_of<G>(snapshot.terms, snapshot.setup)};
    game::NodeId timed = 0;
    const auto set_clocks = [&](const Readings& readings) {
        if (game.clock && timed + readings.size() != game.tree.size())
            throw std::runtime_error("\"readings\" " +
                                     text::tr("must be a list of {}", game.tree.size() - timed));
        for (const auto& reading : readings) {
            if (game.clock) game.tree.set_clocks(timed++, reading);
        }
    };
    game.at = replay(game.tree, game::root, snapshot.moves, "moves");
    game.end = replay(game.tree, game.at, snapshot.redo, "redo");
    set_clocks(snapshot.readings);
    for (const auto& [from, moves, readings] : snapshot.variations) {
        if (from >= game.tree.size())
            throw std::runtime_error(text::tr("\"from\" names no position"));
        replay(game.tree, from, moves, "variations");
        set_clocks(readings);
    }
    // Only a forfeit is taken from the file. Any other result must be the one that the moves give.
    const auto& result = snapshot.result;
    if (result == game.outcome()) return game;
    using enum game::Outcome::Reason;
    if (game.outcome() || result->reason == Rules ||
        (result->reason == Agreement ? result->winner || !game::Cycles<G> : !result->winner))
        throw std::runtime_error(text::tr("\"result\" does not agree with the moves"));
    game.forfeit = {*result, game.at};
    return game;
}

template <game::Rules G>
game::Arbiter<G> arbiter_of(const Snapshot& snapshot) {
    const auto& next = snapshot.next;
    return game::Arbiter<G>::resume(
        game_of<G>(snapshot),
        next ? std::optional(plan_of<G>(next->terms, next->setup)) : std::nullopt);
}

/// The newest first, and no more than are quickly read.
template <game::Rules G>
std::vector<game::Game<G>> latest_games(const Archive& archive) {
    constexpr std::size_t most = 200;
    std::vector<game::Game<G>> games;
    for (const Snapshot& snapshot : archive.newest(most)) games.push_back(game_of<G>(snapshot));
    return games;
}

/// Names the opening that leads to a node, or gives nothing.
template <game::Rules G>
using OpeningName = std::string (*)(const game::Game<G>&, game::NodeId);

template <game::Rules G>
Kind kind_of(OpeningName<G> opening_name = nullptr) {
    const auto replay = [opening_name](const Snapshot& snapshot) {
        const auto game = game_of<G>(snapshot);
        if (snapshot.next) plan_of<G>(snapshot.next->terms, snapshot.next->setup);
        return Summary{game.scoreboard(), game.ply(),
                       opening_name ? opening_name(game, game.at) : ""};
    };
    const auto [first, second] = G::about.colors;
    return {G::about.name, {text::lower(first), text::lower(second)}, replay};
}

}  // namespace store
