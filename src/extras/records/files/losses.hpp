#pragma once

#include <set>

#include "extras/records/files/formats.hpp"

/// Works out what would be lost by overwriting a record file.
namespace files {

/// The games in a file's content, as far as they matter for overwriting it.
template <game::Rules G>
struct Contents {
    std::size_t games = 0;
    std::optional<game::Game<G>> first;
    bool has_other_text = false;  ///< Whether the file has text outside its games.

    explicit Contents(std::string_view content) {
        const auto take = [&](const auto& record, std::size_t) {
            if (++games == 1) first = Formats<G>::game_of(record);
            if (!record.problem.empty() || record.has_unread_text) has_other_text = true;
        };
        const auto warn = [&](const std::string&) { has_other_text = true; };
        Formats<G>::read(
            content, "",
            {.game = take, .warning = warn, .wants_titles = true, .wants_annotations = true});
    }
};

enum class Loss { OtherGame, Moves, Variations, Comments, Marks, Values, Tags, OtherText };

struct Losses {
    std::size_t games = 0;  ///< How many games the old file holds.
    std::set<Loss> kinds;
};

/// A function like `losses_of`. It throws std::runtime_error if the old content is no record.
using Compare = Losses (*)(std::string_view held, std::string_view written);

/// These functions add to `losses` what the old file (`held`) has and the new one lacks.
void compare_notes(const game::Notes& held, const game::Notes& written, Losses& losses);
void compare_headings(const game::Heading& held, const game::Heading& written, Losses& losses);

/// The losses in words, as "comments, marks". Empty if nothing is lost.
std::string in_words(const Losses& losses);

template <game::Rules G>
void compare_trees(const game::Game<G>& held, const game::Game<G>& written, Losses& losses) {
    const auto line = held.line();
    auto both = written.tree;
    std::vector<game::NodeId> ids;
    for (game::NodeId id = 0; id < held.tree.size(); ++id) {
        const auto& node = held.tree[id];
        const auto twin = ids.emplace_back(node.move ? both.add(ids[node.parent], *node.move) : id);
        const bool played = node.ply < line.size() && line[node.ply] == id;
        if (twin >= written.tree.size())
            losses.kinds.insert(played ? Loss::Moves : Loss::Variations);
        if (node.value && !both[twin].value) losses.kinds.insert(Loss::Values);
        compare_notes(node.notes, both[twin].notes, losses);
    }
}

template <game::Rules G>
Losses losses_of(std::string_view held_text, std::string_view written_text) {
    const Contents<G> held(held_text);
    const Contents<G> written(written_text);
    Losses losses{held.games};
    if (held.has_other_text && !written.has_other_text) losses.kinds.insert(Loss::OtherText);
    if (!held.first) return losses;
    if (!written.first || written.first->setup != held.first->setup)
        return {held.games, {Loss::OtherGame}};
    const game::Game<G>& before = *held.first;
    const game::Game<G>& after = *written.first;
    compare_trees(before, after, losses);
    compare_headings(before.heading.value_or(game::Heading{}),
                     after.heading.value_or(game::Heading{}), losses);
    for (const game::Side side : game::both_sides) {
        const auto& name = before.seats[side].name;
        if (!name.empty() && name != after.seats[side].name) losses.kinds.insert(Loss::Tags);
    }
    if (before.forfeit && before.outcome_at(before.end) != after.outcome_at(after.end))
        losses.kinds.insert(Loss::Tags);
    return losses;
}

}  // namespace files
