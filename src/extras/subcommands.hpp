#pragma once

#include "extras/arguments.hpp"
#include "support/terminal/progress.hpp"

/// The subcommands that open games and put the engine to work on them, for either game.
namespace extras {

/// Looking for puzzles in more games than this would take hours.
inline constexpr std::size_t most_puzzle_games = 5000;

template <Complete G>
int run_open(const Invocation<G>& call) {
    const auto library = files::read_to_open<G>(call.files, call.game_number);
    if (library->games.size() == 0) return 1;
    call.regain_keyboard();
    call.run([&](two_player::PlayMode<G>& play) {
        files::open_library(play, call.studies, library, call.open_request());
    });
    return library->status;
}

/// Prints a review, or with --to the annotated game. A saved game's review is cached.
template <Complete G>
int run_review(const Invocation<G>& call) {
    const std::size_t number = call.game_number.value_or(1);
    files::FileReader<G> reader;
    std::optional<game::Game<G>> game;
    reader.read(call.files, [&](const auto& record) {
        if (reader.count == number && record.problem.empty())
            game = files::Formats<G>::game_of(record);
        if (reader.count == number && !game) reader.fail(reader.problem_of(record));
        return reader.count <= number;  // One more is read, to know whether there is one.
    });
    reader.require_game(number);
    if (!game) return 1;
    if (!call.game_number && reader.count > 1)
        reader.report(text::tr("{} has several games. This is the first; --game N chooses another.",
                               reader.name));
    if (game->end == game::root)
        throw std::runtime_error(reader.name + ": " + text::tr("the game has no move to review"));
    const auto coach = make_coach(G(), call.threads);
    const auto file = call.archive().review_place(reader.saved_id);
    auto line = study::recall_review(file, *game, game->end, analysis::Scrutiny::Checked);
    {
        terminal::Progress progress(reader.name);
        study::complete_review(*coach, *game, line, file, {},
                               [&](auto done) { progress.show(done, game->tree[game->end].ply); });
    }
    const auto review = analysis::review_of(*game, line, coach->standards);
    game->tree.promote(game->end);
    if (call.format.empty())
        std::cout << study::overview(*coach, *game, line) << '\n'
                  << study::words::report(coach->wording, review, call.brief) << '\n';
    else
        std::cout << files::Formats<G>::write_tree(study::annotated(*coach, *game, line), game->end,
                                                   "." + call.format);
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
void list_puzzles(const Invocation<G>& call, std::vector<game::Game<G>> games) {
    const auto coach = make_coach(G(), call.threads);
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
    auto random = call.random();
    for (const int length : games.empty() ? rules.made_lengths : std::vector<int>())
        print(*finder.make(length, random));
    puzzles::PuzzleQueue<G> queue(puzzles::candidates(std::move(games), !call.files.empty()),
                                  puzzles::Schedule({}), call.name, {});
    if (!queue.warning().empty()) terminal::print_error(queue.warning());
    std::set<std::string> listed;
    for (std::size_t made = 0; std::cout;) {
        while (call.files.empty() && queue.runs_short(made))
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
int run_puzzles(const Invocation<G>& call) {
    const files::Library<G> library(call.files, {.last = most_puzzle_games + 1});
    auto games = games_to_train_on(library);
    if (!call.files.empty() && games.empty()) return 1;
    std::vector<std::string> problems;
    if (call.files.empty()) games = store::latest_games<G>(call.archive(), problems);
    const int status = std::max(library.status, call.archive().complain_of(problems));
    if (call.list) {
        list_puzzles(call, std::move(games));
        return status;
    }
    call.regain_keyboard();
    call.run([&](two_player::PlayMode<G>& play) {
        puzzles::train(
            play, call.studies, puzzles::candidates(std::move(games), !call.files.empty()),
            call.name,
            call.files.empty() ? puzzles::MakesMore::Early : puzzles::MakesMore::AtTheEnd);
        play.shell().begin_here();
    });
    return status;
}

/// The program with the subcommands that both games have, and then a game's `own`.
template <Complete G>
app::Program describe(Invocation<G>& call, const std::string& introduction,
                      const std::vector<app::Subcommand>& own) {
    using text::tr;
    const std::vector<std::string> look{"plain", "ascii"};
    const std::vector<std::string> wording{"plain", "ascii", "brief"};
    const std::vector<std::string> screen{"plain", "ascii", "brief", "seed"};
    const shell::Option lesson{"N", "", tr("The lesson to begin with"), app::keep_in(call.lesson)};
    const shell::Option name{"NAME", "", tr("Whoever has played most, unless given"),
                             app::keep_in(call.name)};
    const auto learn = [&] {
        return call.run([&](auto& play) { lessons::learn(play, call.lesson); });
    };
    const auto report = [&] {
        return progress::print(call.studies.coach, call.archive(), call.name, call.plain,
                               call.ascii);
    };
    auto all = call.saved_game_subcommands();
    all.insert(all.end(),
               {{"learn", tr("Take a few short lessons"), wording, {lesson}, learn},
                {"progress", tr("Show how a player has done over time"), look, {name}, report},
                {"open", tr("Study a record, and play on from any point"), screen,
                 call.open_flags(), call.bind(run_open)},
                {"review", tr("Print where a game was won and lost"), wording, call.review_flags(),
                 call.bind(run_review)},
                {"puzzles", tr("Train on the mistakes in your games"), screen, call.puzzle_flags(),
                 call.bind(run_puzzles)}});
    all.insert(all.end(), own.begin(), own.end());
    const auto names = fmt::format("--{} Ana --{} Bo", G::about.word(game::Side::First),
                                   G::about.word(game::Side::Second));
    return {G::about.name,
            introduction,
            {{"", tr("start a game")},
             {names, tr("with names")},
             {"--clock 5+3 --match 3", tr("a timed match")},
             {text::shown_keyword("resume"), tr("go on with the last game")},
             {text::shown_keyword("learn"), tr("take a few short lessons")}},
            call.flags(),
            all,
            [&] { return call.play(); }};
}

}  // namespace extras
