#pragma once

#include "extras/practice/puzzles/puzzle.hpp"
#include "extras/study/findings.hpp"
#include "play/two_player/view.hpp"

namespace puzzles {

enum class Stage { Seeking, Asking, Judging, Refuted, Over };

/// One puzzle as it is being solved: the position on the board, and what the solver is told. A
/// wrong move is refuted on the board, and an exact puzzle is played out against the engine.
template <game::Rules G>
struct Solving {
    const analysis::Coach<G>& coach;
    Puzzle<G> puzzle;
    game::Game<G> game = *puzzle.game;
    game::NodeId asked_at = puzzle.node;  ///< The position in which a move is asked for now.
    Stage stage = Stage::Asking;
    std::optional<typename G::Move> expected;  ///< A right move at `asked_at`, for a hint.
    std::optional<analysis::Rating<G>> wrong_try;
    std::string words;
    std::uint64_t marked = 0;  ///< A bit for each square that `words` names.
    bool nudged = false;
    bool scored = false;

    game::Side side() const { return G::mover(puzzle.state()); }
    std::string color() const { return two_player::colors<G>()[side()]; }

    void begin() {
        using text::tr;
        game.forfeit.reset();
        for (const auto which : game::both_sides) game.seats[which].marks = true;
        expected = puzzle.is_drill() ? puzzle.answers[0] : puzzle.solution.moves[0];
        ask_again();
        if (puzzle.is_drill()) return;
        if (puzzle.played)
            words = tr("In the game, {} played {}. Find the better move.",
                       two_player::words::title(game.scoreboard(), side()),
                       G::shown(puzzle.state(), *puzzle.played));
        else if (puzzle.is_made_up())
            words = tr("This one is made up.") + " " + words;
        if (puzzle.solution.value.plies > 0) words += " " + outlook(puzzle.solution);
    }

    void ask_again() {
        game.at = game.end = asked_at;
        stage = Stage::Asking;
        words = puzzle.is_drill() ? text::tr("Play your move for {}.", color())
                                  : text::tr("Find the best move for {}.", color());
        marked = 0;
    }

    /// Answers the solver's move, which the engine has rated. Returns whether it was right.
    bool answer(const analysis::Rating<G>& rating) {
        const auto& [played, best] = rating;
        const bool is_close =
            coach.standards.loss(played.value, best.value) < coach.standards.notable;
        const bool as_good = best.value.exact ? played.value == best.value
                                              : is_close && played.moves[0] != puzzle.played;
        const bool right =
            as_good || (asked_at == puzzle.node && played.moves[0] == puzzle.solution.moves[0]);
        right ? go_on(played) : refute(played);
        if (!right) wrong_try = rating;
        return right;
    }

    /// Shows the solution, or the engine's `best` line if the puzzle is partly played out.
    void reveal(const game::Line<G>& best) {
        const auto& line = asked_at == puzzle.node ? puzzle.solution : best;
        const auto moves = study::beginning(line, line.value.exact ? 20 : 6);
        words = text::tr("The best move is {}.", G::shown(game.state(), moves[0])) + " " +
                outlook(line) + "\n" +
                text::tr("The line: {}", game::line_text<G>(game.state(), moves, G::shown));
        lay_out(line, 1, Stage::Over);
    }

    /// Explains the latest wrong try, or else the move that the solution is better than.
    void explain(bool full_screen) {
        if (!wrong_try && puzzle.worse.moves.empty())
            throw base::Refusal(text::tr("Type study to look into this position."));
        const game::NodeId node = wrong_try ? asked_at : puzzle.node;
        const auto rating = wrong_try.value_or(analysis::Rating<G>{puzzle.worse, puzzle.solution});
        const study::Answer why = study::explain(coach, game.tree, node, rating, full_screen);
        words = why.words;
        marked = why.squares;
        game.end = why.end;
        game.at = game.line()[game.tree[node].ply + 1];
        if (stage == Stage::Asking) stage = Stage::Refuted;
    }

private:
    std::string outlook(const game::Line<G>& line) const {
        return coach.wording.outlook(side(), line.value);
    }

    /// A sentence such as "White answers c4.". Empty if there are no `moves`.
    std::string reply(const std::string& moves) const {
        return moves.empty()
                   ? ""
                   : text::tr("{} answers {}.", two_player::colors<G>()[other(side())], moves);
    }

    /// Adds `line` to the game, and puts the board after its first `plies` moves.
    void lay_out(const game::Line<G>& line, std::size_t plies, Stage next_stage) {
        game.end = game.tree.add(asked_at, line.moves);
        game.at = game.tree.add(asked_at, study::beginning(line, plies));
        stage = next_stage;
    }

    void refute(const game::Line<G>& line) {
        const auto after = G::after(game.state(), line.moves[0]);
        const bool answered = line.moves.size() > 1 && G::mover(after) != side();
        words = text::join({text::tr("Not {}.", G::shown(game.state(), line.moves[0])),
                            reply(answered ? G::shown(after, line.moves[1]) : ""), outlook(line),
                            text::tr("There is better.")},
                           " ");
        lay_out(line, answered ? 2 : 1, Stage::Refuted);
    }

    /// Accepts a right move. In an exact line, the engine's best defence is played, and the solver
    /// is asked again.
    void go_on(const game::Line<G>& line) {
        using text::tr;
        words = tr("{} is right.", G::shown(game.state(), line.moves[0]));
        game::NodeId node = game.tree.add(asked_at, line.moves[0]);
        std::vector<std::string> replies;
        auto move = line.moves.begin() + 1;
        for (; move != line.moves.end() && G::mover(game.tree[node].state) != side(); ++move) {
            replies.push_back(G::shown(game.tree[node].state, *move));
            node = game.tree.add(node, *move);
        }
        const bool is_over = G::result(game.tree[node].state).has_value();
        if (!line.value.exact || is_over || G::mover(game.tree[node].state) != side()) {
            words = text::join({words, tr("Solved!"), is_over ? "" : outlook(line)}, " ");
            return lay_out(line, line.value.exact ? line.moves.size() : 1, Stage::Over);
        }
        words = text::join({words, reply(text::join(replies, " ")), tr("Play it out.")}, " ");
        expected = move == line.moves.end() ? std::nullopt : std::optional(*move);
        nudged = false;
        wrong_try.reset();
        game.at = game.end = asked_at = node;
        stage = Stage::Asking;
    }
};

}  // namespace puzzles
