#pragma once

#include <map>
#include <memory>

#include "analysis/coach.hpp"
#include "game/arbiter.hpp"

namespace puzzles {

/// What makes a puzzle in one game.
template <game::Rules G>
struct PuzzleRules {
    using State = typename G::State;

    /// Lower is sooner. Nothing for a position that is not worth a search.
    std::optional<int> (*precedence)(const State&);

    /// Whether the best line stands out from the second, and how long a puzzle it makes.
    std::optional<int> (*length)(const State&, const game::Line<G>& best,
                                 const game::Line<G>& second);

    /// Whether a position with two best moves is left out, or either of them solves it.
    bool needs_one_best;

    /// The lengths of the puzzles that are made for players with no games, in their order.
    std::vector<int> made_lengths;

    /// How far from a game's end to look for one of such a length.
    std::size_t (*plies_for)(int length);

    /// How the engine plays in the games that they are made from.
    analysis::Limits casual_play;

    /// Names the puzzle, by whatever moves it was reached.
    std::string (*key)(const State&);

    /// For a list: on one line, as the program would take it.
    std::string (*position_text)(const typename G::Setup&, const game::GameTree<G>&, game::NodeId);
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
    std::optional<typename G::Move> played;  ///< Empty if it is not from anyone's game.
    game::Line<G> solution;                  ///< Without moves until the engine has confirmed it.

    const typename G::State& state() const { return game->tree[node].state; }
    const std::string& player() const { return game->seats[G::mover(state())].name; }
};

/// Every move that a person chose in these games, the most promising first. With
/// `are_problems`, a game with no moves is one as it stands. It takes no search.
template <game::Rules G>
std::vector<Puzzle<G>> candidates(std::vector<game::Game<G>> games, bool are_problems = false) {
    std::map<int, std::vector<Puzzle<G>>> by_precedence;
    for (auto& one : games) {
        const auto game = std::make_shared<const game::Game<G>>(std::move(one));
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

/// A review's key moves, but for the computer's, with the solutions that it found.
template <game::Rules G>
std::vector<Puzzle<G>> key_puzzles(const game::Game<G>& reviewed, game::NodeId end,
                                   const analysis::Review& review) {
    const auto game = std::make_shared<const game::Game<G>>(reviewed);
    const auto nodes = game->tree.path(end);
    std::vector<Puzzle<G>> puzzles;
    for (const std::size_t index : review.key_moves()) {
        const auto& move = game->tree[nodes[index + 1]];
        if (!game->seats[review.moves[index].mover].computer)
            puzzles.push_back({game, move.parent, move.move, move.rating->best});
    }
    return puzzles;
}

/// Finds puzzles with an engine. Whatever is stopped gives nothing.
template <game::Rules G>
struct PuzzleFinder {
    const analysis::Coach<G>& coach;
    std::stop_token stop;
    const PuzzleRules<G>& rules = puzzle_rules_of(G());

    /// Gives the candidate its solution, if its player missed one clearly best move.
    bool confirm(Puzzle<G>& puzzle) const {
        if (!puzzle.solution.moves.empty()) return true;
        if (!puzzle.played) {
            puzzle.solution =
                coach.searcher->search({puzzle.state(), coach.standards.check}, stop, {}).lines[0];
            return !stop.stop_requested();
        }
        for (const auto look : {game::Look::Thorough, game::Look::Checked}) {
            const auto rating = analysis::rate(*coach.searcher, puzzle.state(), *puzzle.played,
                                               coach.standards, look, stop);
            // If the best move does not stand out from the played one, it will not from the second.
            if (!rating || !rules.length(puzzle.state(), rating->best, rating->played))
                return false;
            puzzle.solution = rating->best;
            if (rating->is_exact()) break;
        }
        if (rules.needs_one_best && !solve(puzzle)) return false;
        return puzzle.solution.moves[0] != puzzle.played;
    }

    /// From a game that the engine plays against itself, not too well.
    std::optional<Puzzle<G>> make(int length, game::Random& random) const {
        while (!stop.stop_requested()) {
            const auto game = std::make_shared<const game::Game<G>>(self_play(random));
            const auto line = game->line();
            const auto looked_at = std::min(rules.plies_for(length), game->ply());
            for (std::size_t back = 1; back <= looked_at; ++back) {
                Puzzle<G> puzzle{game, line[game->ply() - back]};
                if (G::moves(puzzle.state()).size() > 1 && solve(puzzle) == length) return puzzle;
            }
        }
        return std::nullopt;
    }

private:
    std::optional<int> solve(Puzzle<G>& puzzle) const {
        analysis::Limits limits = puzzle.played ? coach.standards.check : coach.standards.thorough;
        limits.lines = 2;
        const auto lines = coach.searcher->search({puzzle.state(), limits}, stop, {}).lines;
        if (stop.stop_requested() || lines.size() < 2) return std::nullopt;
        const auto length = rules.length(puzzle.state(), lines[0], lines[1]);
        if (length) puzzle.solution = lines[0];
        return length;
    }

    game::Game<G> self_play(game::Random& random) const {
        analysis::Limits limits = rules.casual_play;
        constexpr std::size_t longest = 120;
        game::Chance<G> chance{random};
        game::Arbiter<G> arbiter({}, chance);
        const auto& game = arbiter.game();
        while (!game.outcome() && game.ply() < longest) {
            limits.seed = chance.random();
            const auto best = coach.searcher->search({game.state(), limits}, stop, {}).lines[0];
            arbiter.play(std::array{best.moves[0]});
        }
        random = chance.random;
        return game;
    }
};

}  // namespace puzzles
