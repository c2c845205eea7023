#pragma once

#include <map>
#include <memory>

#include "extras/analysis/coach.hpp"

namespace puzzles {

/// One game's rules for choosing and describing puzzles.
template <game::Rules G>
struct PuzzleRules {
    using State = typename G::State;

    /// How soon a position is tried: lower is sooner. Empty if it is not worth a search.
    std::optional<int> (*precedence)(const State&);

    /// The length of the puzzle. Empty if the best line does not stand out from the second.
    std::optional<int> (*length)(const State&, const game::Line<G>& best,
                                 const game::Line<G>& second);

    /// Whether a position with two best moves is left out. Otherwise either move solves the puzzle.
    bool needs_one_best;

    /// Whether a move with these rough values is worth a deep search, to see if it lost the game.
    bool (*may_be_decisive)(game::Value played, game::Value best);

    /// The lengths of the puzzles that are made for players with no games, in their order.
    std::vector<int> made_lengths;

    /// How far from a game's end to look for a puzzle of this length.
    std::size_t (*plies_for)(int length);

    /// The least search that can tell whether a position is a puzzle of this length.
    analysis::Limits (*limits_for)(int length);

    /// How the engine plays in the games that puzzles are made from.
    analysis::Limits casual_play;

    /// Identifies a puzzle by its position, whichever moves led there.
    std::string (*key)(const State&);

    /// A key that the position shares with its mirror images.
    std::string (*form)(const State&);

    /// The position on one line, in a form that the program can read back.
    std::string (*position_text)(const typename G::Setup&, const game::GameTree<G>&, game::NodeId);

    /// A hint that says where to look for a move, without naming it.
    std::string (*nudge)(const State&, typename G::Move);
};

template <class G>
concept HasPuzzles = requires {
    { puzzle_rules_of(G()) } -> std::same_as<const PuzzleRules<G>&>;
};

/// A position in which to find the best move.
template <game::Rules G>
struct Puzzle {
    std::shared_ptr<const game::Game<G>> game;
    game::NodeId node;                       ///< The position.
    std::optional<typename G::Move> played;  ///< The move made in the real game, if there was one.
    game::Line<G> solution;                  ///< The best line. Empty until the engine confirms it.
    game::Line<G> worse;  ///< The line of the played move, or else of the second best, if any.

    /// A drill's moves, which need no engine. Each is right, and so are its mirror images.
    std::vector<typename G::Move> answers;

    /// Whether the puzzle is put off unless its move changes the result. New puzzles have this set.
    bool must_be_decisive = false;

    /// The drill's answer that is `move` or its mirror image, if there is one.
    std::optional<typename G::Move> answer_like(typename G::Move move) const {
        const auto form_after = [&](auto some) {
            return puzzle_rules_of(G()).form(G::after(state(), some));
        };
        const auto found = std::ranges::find(answers, form_after(move), form_after);
        return found == answers.end() ? std::nullopt : std::optional(*found);
    }

    bool is_drill() const { return !answers.empty(); }
    bool is_made_up() const { return !played && !is_drill() && node != game::root; }
    const typename G::State& state() const { return game->tree[node].state; }
    const std::string& player() const { return game->seats[G::mover(state())].name; }
};

/// A candidate puzzle for every move that a person chose in these games, the most promising first.
/// With `are_problems`, the position of a game with no moves is a puzzle too. Nothing is searched.
template <game::Rules G>
std::vector<Puzzle<G>> candidates(std::vector<game::Game<G>> games, bool are_problems = false) {
    std::map<int, std::vector<Puzzle<G>>> by_precedence;
    for (auto& record : games) {
        const auto game = std::make_shared<const game::Game<G>>(std::move(record));
        if (are_problems && game->tree.size() == 1 && !game->outcome())
            by_precedence[0].push_back({game, game::root});
        for (game::NodeId id = game->at; !game->is_given(id); id = game->tree[id].parent) {
            const auto& state = game->tree.before(id);
            if (game->seats[G::mover(state)].computer) continue;
            const auto precedence = puzzle_rules_of(G()).precedence(state);
            if (!precedence || G::moves(state).size() < 2) continue;
            by_precedence[*precedence].push_back(
                {game, game->tree[id].parent, game->tree[id].move});
        }
    }
    std::vector<Puzzle<G>> found;
    for (auto& [precedence, some] : by_precedence)
        std::ranges::move(some, std::back_inserter(found));
    return found;
}

/// A repertoire's positions with `side` to move, a line at a time. A move that is marked as a
/// mistake is no answer, and the line is not followed past it. Mirror images count once.
template <game::Rules G>
std::vector<Puzzle<G>> drills(std::vector<game::Game<G>> games, game::Side side) {
    std::vector<Puzzle<G>> found;
    std::map<std::string, std::size_t> places;
    const auto form = puzzle_rules_of(G()).form;
    const auto add = [&](const auto& game, game::NodeId id) {
        const auto [place, is_new] = places.emplace(form(game->tree.before(id)), found.size());
        if (is_new) found.push_back({game, game->tree[id].parent});
        Puzzle<G>& drill = found[place->second];
        // The drill may have the position turned another way, so the move is found by its result.
        const auto moves = G::moves(drill.state());
        const auto move =
            is_new ? *game->tree[id].move
                   : *std::ranges::find(moves, form(game->tree[id].state), [&](auto some) {
                         return form(G::after(drill.state(), some));
                     });
        if (!drill.answer_like(move)) drill.answers.push_back(move);
    };
    for (auto& record : games) {
        const auto game = std::make_shared<const game::Game<G>>(std::move(record));
        for (std::vector open{game::root}; !open.empty();) {
            const game::NodeId id = open.back();
            open.pop_back();
            const auto& node = game->tree[id];
            const bool is_own = id != game::root && G::mover(game->tree.before(id)) == side;
            if (is_own && node.notes.move_mark().starts_with('?')) continue;
            if (is_own) add(game, id);
            open.insert(open.end(), node.children.rbegin(), node.children.rend());
        }
    }
    return found;
}

/// A puzzle for each key move of a review that a person made, with the review's solution.
template <game::Rules G>
std::vector<Puzzle<G>> key_puzzles(const game::Game<G>& reviewed,
                                   const analysis::RatedLine<G>& line,
                                   const analysis::Review& review) {
    const auto game = std::make_shared<const game::Game<G>>(reviewed);
    const auto nodes = game->tree.path(line.end);
    std::vector<Puzzle<G>> puzzles;
    for (const std::size_t index : review.key_moves()) {
        const auto& [played, best] = line.ratings[index];
        if (!game->seats[review.moves[index].mover].computer)
            puzzles.push_back({game, nodes[index], played.moves[0], best, played});
    }
    return puzzles;
}

}  // namespace puzzles
