#pragma once

#include "play/game/arbiter.hpp"
#include "play/store/archive.hpp"
#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"

/// Turns a game into what its file holds, and back.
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
    snapshot.heading = game.heading;
    for (std::size_t position = 0; position < written.size(); ++position) {
        const auto& node = game.tree[written[position]];
        if (node.notes != game::Notes{} || node.value)
            snapshot.notes.push_back({position, node.notes, node.value});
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

/// The file's result, where the moves do not give it. A game may state only a forfeit or an agreed
/// draw, on an unfinished board. A study may state any result, as a record may.
template <game::Rules G>
game::Outcome forfeit_of(const Snapshot& snapshot, const game::Game<G>& game) {
    using enum game::Outcome::Reason;
    const auto& result = snapshot.result;
    if (result && snapshot.is_study) return *result;
    const bool is_forfeit =
        result && result->reason != Rules && result->reason != Agreement && result->winner;
    const bool is_draw =
        result && result->reason == Agreement && !result->winner && game::Cycles<G>;
    if (game.outcome() || !(is_forfeit || is_draw))
        throw std::runtime_error(text::tr("\"result\" does not agree with the moves"));
    return *result;
}

/// The game in a snapshot, dated as its file if it has no date. Throws std::runtime_error.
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
    for (const auto& [position, notes, value] : snapshot.notes) {
        if (position >= game.tree.size())
            throw std::runtime_error(text::tr("\"at\" names no position"));
        game.tree.notes(position) = notes;
        if (value && position != game::root) game.tree.set_value(position, *value);
    }
    game.heading = snapshot.heading.value_or(game::Heading{});
    game.heading->result_node = game.at;
    if (!snapshot.heading && !snapshot.is_study)
        game.heading->date = local_time(snapshot.saved_at, "%Y-%m-%d");
    if (snapshot.result != game.outcome()) game.forfeit = {forfeit_of(snapshot, game), game.at};
    return game;
}

template <game::Rules G>
game::Arbiter<G> arbiter_of(const Snapshot& snapshot) {
    const auto& next = snapshot.next;
    return game::Arbiter<G>::resume(
        game_of<G>(snapshot),
        next ? std::optional(plan_of<G>(next->terms, next->setup)) : std::nullopt);
}

/// The latest saved games, newest first. Their number is limited, so that they are quick to read.
template <game::Rules G>
std::vector<game::Game<G>> latest_games(const Archive& archive,
                                        std::vector<std::string>& problems) {
    constexpr std::size_t most = 200;
    std::vector<game::Game<G>> games;
    for (const SavedGame& saved : archive.newest(most, &problems))
        games.push_back(game_of<G>(saved.content));
    return games;
}

/// Names the opening that leads to a node, or gives nothing.
template <game::Rules G>
using OpeningName = std::string (*)(const game::Game<G>&, game::NodeId);

template <game::Rules G>
Kind kind_of(OpeningName<G> opening_name = nullptr) {
    const auto replay = [opening_name](Snapshot snapshot) {
        const auto game = game_of<G>(snapshot);
        if (snapshot.next) plan_of<G>(snapshot.next->terms, snapshot.next->setup);
        // A study that began on an empty board has all its moves in variations.
        const auto end =
            snapshot.is_study && game.at == game::root ? game.tree.end_of(game.at) : game.at;
        return SavedGame{std::move(snapshot), game.scoreboard(), game.tree[end].ply,
                         opening_name ? opening_name(game, game.at) : "", G::count(game.state())};
    };
    return {G::about.name,
            {G::about.word(game::Side::First), G::about.word(game::Side::Second)},
            replay};
}

}  // namespace store
