#pragma once

#include "extras/launcher.hpp"
#include "support/terminal/progress.hpp"

/// The subcommands that put the engine to work on games, for either game.
namespace extras {

/// More would take hours to look through.
inline constexpr std::size_t most_puzzle_games = 5000;

inline void check_puzzle_games(std::size_t count) {
    if (count > most_puzzle_games)
        throw std::runtime_error(
            text::tr("puzzles are taken from no more than {} games", most_puzzle_games));
}

/// Rates the game's whole line. If it is the saved game `id`, its review is used and kept.
template <Complete G>
analysis::Review review_now(const Launcher<G>& launcher, const analysis::Coach<G>& coach,
                            game::Game<G>& game, const std::string& label, const std::string& id) {
    if (game.end == game::root)
        throw std::runtime_error(label + ": " + text::tr("the game has no move to review"));
    terminal::Progress progress(label);
    return *study::complete_review(coach, game, launcher.archive().review_place(id), {},
                                   [&](auto done, auto of) { progress.show(done, of); });
}

template <Complete G>
void print_review(const Launcher<G>& launcher, const analysis::Coach<G>& coach,
                  const game::Game<G>& game, const analysis::Review& review) {
    std::cout << study::overview(coach, game, game.end, review) << '\n'
              << study::words::report(coach.wording, review, launcher.brief) << '\n';
}

/// One a line, with its solution. Without games, they are made.
template <Complete G>
void list_puzzles(const Launcher<G>& launcher, std::vector<game::Game<G>> games) {
    const auto coach = make_coach(G(), launcher.threads);
    const auto& rules = puzzle_rules_of(G());
    const puzzles::PuzzleFinder<G> finder{*coach, {}};
    const auto position = [&](const puzzles::Puzzle<G>& puzzle) {
        return rules.position_text(puzzle.game->setup, puzzle.game->tree, puzzle.node);
    };
    const auto print = [&](const puzzles::Puzzle<G>& puzzle) {
        std::cout << fmt::format("{}; {}:{};{}\n", position(puzzle),
                                 G::text(puzzle.state(), puzzle.solution.moves[0]),
                                 coach->wording.figure(puzzle.solution.value),
                                 puzzle.solution.value.exact ? "" : " % estimate")
                  << std::flush;
    };
    auto random = launcher.random();
    for (const int length : games.empty() ? rules.made_lengths : std::vector<int>())
        print(*finder.make(length, random));
    puzzles::PuzzleQueue<G> queue(puzzles::candidates(std::move(games), !launcher.files.empty()),
                                  puzzles::Schedule({}), launcher.name, {});
    std::set<std::string> listed;
    for (std::size_t made = 0; std::cout;) {
        while (launcher.files.empty() && queue.runs_short(made))
            print(*finder.make(rules.made_lengths[made++], random));
        if (queue.waiting().empty()) return;
        auto puzzle = queue.waiting().front();
        const bool is_ready = finder.is_ready(puzzle);
        queue.pop(puzzle, is_ready);
        if (is_ready && listed.insert(rules.key(puzzle.state())).second) print(puzzle);
    }
}

/// `games` are from the files that were named, if any were. Each stands at its end.
template <Complete G>
void run_puzzles(const Launcher<G>& launcher, std::vector<game::Game<G>> games) {
    std::vector<std::string> problems;
    if (launcher.files.empty()) games = store::latest_games<G>(launcher.archive(), problems);
    launcher.archive().complain_of(problems);
    if (launcher.list) return list_puzzles(launcher, std::move(games));
    launcher.regain_keyboard();
    launcher.run([&](two_player::PlayMode<G>& play) {
        puzzles::train(
            play, launcher.studies, puzzles::candidates(std::move(games), !launcher.files.empty()),
            launcher.name,
            launcher.files.empty() ? puzzles::MakesMore::Early : puzzles::MakesMore::AtTheEnd);
        play.shell().begin_here();
    });
}

}  // namespace extras
