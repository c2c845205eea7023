#pragma once

#include "extras/practice/puzzles/puzzle.hpp"
#include "play/game/arbiter.hpp"

namespace puzzles {

/// Finds puzzles with an engine. A search that is stopped finds none.
template <game::Rules G>
struct PuzzleFinder {
    const analysis::Coach<G>& coach;
    analysis::StopFlag stop;
    const PuzzleRules<G>& rules = puzzle_rules_of(G());

    /// Whether the candidate is good enough to be asked now. If so, its solution is filled in.
    bool is_ready(Puzzle<G>& puzzle) const {
        if (!puzzle.must_be_decisive) return confirm(puzzle);
        return may_be_decisive(puzzle) && confirm(puzzle) && changes_result(puzzle);
    }

    /// Gives the candidate its solution, if its player missed one clearly best move.
    bool confirm(Puzzle<G>& puzzle) const {
        if (puzzle.is_drill() || !puzzle.solution.moves.empty()) return true;
        if (!puzzle.played) {
            const auto lines = best_two(puzzle, coach.standards.check);
            puzzle.solution = lines[0];
            if (lines.back().value != lines[0].value) puzzle.worse = lines.back();
            return !stop.stop_requested();
        }
        analysis::Rating<G> checked;
        for (const auto& limits : {coach.standards.thorough, coach.standards.check}) {
            const auto rating = rate(puzzle, limits);
            // A best move that is not clearly better than the played one makes no puzzle.
            if (!rating || !rules.length(puzzle.state(), rating->best, rating->played))
                return false;
            checked = *rating;
            if (rating->is_exact()) break;
        }
        if (rules.needs_one_best && !length_of(puzzle, best_two(puzzle, coach.standards.check)))
            return false;
        puzzle.solution = checked.best;
        puzzle.worse = checked.played;
        return true;
    }

    /// Makes up a puzzle of this length, from games that a weakened engine plays against itself.
    std::optional<Puzzle<G>> make(int length, game::Random& random) const {
        while (!stop.stop_requested()) {
            const auto game = std::make_shared<const game::Game<G>>(self_play(random));
            const auto line = game->line();
            const auto looked_at = std::min(rules.plies_for(length), game->ply());
            for (std::size_t back = 1; back <= looked_at; ++back) {
                Puzzle<G> puzzle{game, line[game->ply() - back]};
                const auto lines = best_two(puzzle, rules.limits_for(length));
                puzzle.solution = lines[0];
                puzzle.worse = lines.back();
                if (length_of(puzzle, lines) == length && changes_result(puzzle)) return puzzle;
            }
        }
        return std::nullopt;
    }

private:
    using Lines = std::vector<game::Line<G>>;

    std::optional<analysis::Rating<G>> rate(const Puzzle<G>& puzzle,
                                            const analysis::Limits& limits) const {
        return analysis::rate(*coach.searcher, {puzzle.state(), limits, puzzle.played},
                              coach.standards, stop);
    }

    Lines best_two(const Puzzle<G>& puzzle, analysis::Limits limits) const {
        limits.lines = 2;
        return coach.searcher->search({puzzle.state(), limits}, stop, {}).lines;
    }

    std::optional<int> length_of(const Puzzle<G>& puzzle, const Lines& lines) const {
        if (stop.stop_requested() || lines.size() < 2) return std::nullopt;
        return rules.length(puzzle.state(), lines[0], lines[1]);
    }

    /// Whether the move may have changed the game's result, as far as a quick search can tell.
    bool may_be_decisive(const Puzzle<G>& puzzle) const {
        const auto glance = rate(puzzle, coach.standards.rough);
        if (!glance) return false;
        const auto& [played, best] = *glance;
        if (glance->is_exact()) return coach.standards.changes_result(played.value, best.value);
        return rules.may_be_decisive(played.value, best.value);
    }

    bool changes_result(const Puzzle<G>& puzzle) const {
        return coach.standards.changes_result(puzzle.worse.value, puzzle.solution.value);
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
