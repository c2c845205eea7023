#pragma once

#include "extras/arguments.hpp"
#include "support/terminal/progress.hpp"

/// The subcommands that open games and put the engine to work on them, for either game.
namespace extras {

/// Looking for puzzles in more games than this would take hours.
inline constexpr std::size_t most_puzzle_games = 5000;

template <Complete G>
int run_open(const Launcher<G>& launcher) {
    const auto library = files::read_to_open<G>(launcher.files, launcher.game_number);
    if (library->games.size() == 0) return 1;
    launcher.regain_keyboard();
    launcher.run([&](two_player::PlayMode<G>& play) {
        files::open_library(play, launcher.studies, library, launcher.open_request());
    });
    return library->status;
}

/// Prints a report, or else the annotated game in a `format` such as "pgn". A saved game's review
/// is used again, and kept.
template <Complete G>
int run_review(const Launcher<G>& launcher, const std::string& format = "") {
    const std::size_t number = launcher.game_number.value_or(1);
    files::FileReader<G> reader;
    std::optional<game::Game<G>> game;
    reader.read(launcher.files, [&](const auto& record) {
        if (reader.count == number && record.problem.empty())
            game = files::Formats<G>::game_of(record);
        if (reader.count == number && !game) reader.fail(reader.problem_of(record));
        return reader.count <= number;  // One more is read, to know whether there is one.
    });
    reader.require_game(number);
    if (!game) return 1;
    if (!launcher.game_number && reader.count > 1)
        reader.report(text::tr("{} has several games. This is the first; --game N chooses another.",
                               reader.name));
    if (game->end == game::root)
        throw std::runtime_error(reader.name + ": " + text::tr("the game has no move to review"));
    const auto coach = make_coach(G(), launcher.threads);
    std::optional<terminal::Progress> progress(reader.name);
    const auto review =
        *study::complete_review(*coach, *game, launcher.archive().review_place(reader.saved_id), {},
                                [&](auto done, auto of) { progress->show(done, of); });
    progress.reset();
    if (format.empty())
        std::cout << study::overview(*coach, *game, game->end, review) << '\n'
                  << study::words::report(coach->wording, review, launcher.brief) << '\n';
    else
        std::cout << files::Formats<G>::write_tree(study::annotated(*coach, *game, game->end),
                                                   game->end, "." + format);
    return 0;
}

/// The library's games, each standing at its end. Throws if there are too many.
template <Complete G>
std::vector<game::Game<G>> games_to_train_on(const files::Library<G>& library) {
    if (library.count > most_puzzle_games)
        throw std::runtime_error(
            text::tr("puzzles are taken from no more than {} games", most_puzzle_games));
    std::vector<game::Game<G>> games;
    for (std::size_t index = 0; index < library.games.size(); ++index) {
        auto& game = games.emplace_back(files::Formats<G>::game_of(library.games[index]));
        game.at = game.end;
    }
    return games;
}

/// Prints one puzzle a line, with its solution. Without games, puzzles are made up.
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

/// Takes puzzles from the files that were named, or else from the latest saved games.
template <Complete G>
int run_puzzles(const Launcher<G>& launcher) {
    const files::Library<G> library(launcher.files, {.last = most_puzzle_games + 1});
    auto games = games_to_train_on(library);
    if (!launcher.files.empty() && games.empty()) return 1;
    std::vector<std::string> problems;
    if (launcher.files.empty()) games = store::latest_games<G>(launcher.archive(), problems);
    launcher.archive().complain_of(problems);
    if (launcher.list) {
        list_puzzles(launcher, std::move(games));
        return library.status;
    }
    launcher.regain_keyboard();
    launcher.run([&](two_player::PlayMode<G>& play) {
        puzzles::train(
            play, launcher.studies, puzzles::candidates(std::move(games), !launcher.files.empty()),
            launcher.name,
            launcher.files.empty() ? puzzles::MakesMore::Early : puzzles::MakesMore::AtTheEnd);
        play.shell().begin_here();
    });
    return library.status;
}

}  // namespace extras
