#pragma once

#include "app/launch.hpp"
#include "shell/picker.hpp"
#include "terminal/progress.hpp"

/// The subcommands that put the engine to work on games, for either game.
namespace app {

/// More would take hours to look through.
inline constexpr std::size_t most_puzzle_games = 5000;

inline void check_puzzle_games(std::size_t count) {
    if (count > most_puzzle_games)
        throw std::runtime_error(
            text::tr("puzzles are taken from no more than {} games", most_puzzle_games));
}

inline std::string several_games(const std::string& name) {
    return text::tr("{} has several games. This is the first; --game N chooses another.", name);
}

/// Rates the game's whole line. If it is the saved game `id`, its review is used and kept.
template <modes::Playable G>
analysis::Review review_now(const modes::Coach<G>& coach, game::Game<G>& game,
                            const std::string& label, const std::string& id) {
    if (game.end == game::root)
        throw std::runtime_error(label + ": " + text::tr("the game has no move to review"));
    const auto place = Launcher<G>::archive().review_place(id);
    store::recall_review(place, game, game.end);
    terminal::Progress progress(label);
    const auto nodes = analysis::unrated(game.tree, game.end, false);
    for (std::size_t done = 0; done < nodes.size(); progress.show(++done, nodes.size())) {
        const game::NodeId id_of_move = nodes[done];
        game.tree.rate(id_of_move,
                       *analysis::rate(*coach.searcher, game.tree.before(id_of_move),
                                       *game.tree[id_of_move].move, coach.standards.thorough, {}));
    }
    if (!nodes.empty()) store::keep_review(place, game, game.end);
    return *analysis::review_of(game, game.end, coach.standards);
}

/// One a line, with its solution. Without games, they are made.
template <modes::Playable G>
void list_puzzles(const Launcher<G>& launcher, std::vector<game::Game<G>> games) {
    const auto coach = make_coach(G(), launcher.threads);
    const analysis::PuzzleFinder<G> finder{*coach->searcher, coach->standards, coach->puzzles};
    const auto position = [&](const analysis::Puzzle<G>& puzzle) {
        return coach->puzzles.position_text(puzzle.game->setup, puzzle.game->tree, puzzle.node);
    };
    const auto print = [&](const analysis::Puzzle<G>& puzzle) {
        std::cout << fmt::format("{}; {}:{};\n", position(puzzle),
                                 G::text(puzzle.state(), puzzle.solution.moves[0]),
                                 coach->voice.figure(puzzle.solution.value))
                  << std::flush;
    };
    auto random = launcher.random();
    for (const int length : games.empty() ? coach->puzzles.made_lengths : std::vector<int>())
        print(*finder.make(length, random));
    std::set<std::string> listed;
    for (auto& puzzle : analysis::candidates(std::move(games), coach->puzzles)) {
        const bool wanted =
            launcher.name.empty() || text::folded(puzzle.player()) == text::folded(launcher.name);
        if (!std::cout || !wanted || listed.contains(position(puzzle)) || !finder.confirm(puzzle))
            continue;
        listed.insert(position(puzzle));
        print(puzzle);
    }
}

/// `games` are from the files that were named, if any were. Each stands at its end.
template <modes::Playable G>
void run_puzzles(const Launcher<G>& launcher, std::vector<game::Game<G>> games) {
    if (launcher.files.empty()) games = store::latest_games<G>(launcher.archive());
    if (launcher.list) return list_puzzles(launcher, std::move(games));
    launcher.sit_down([&](Sitting<G>& sitting) {
        auto& puzzles = sitting.train(
            analysis::candidates(std::move(games), sitting.coach().puzzles), launcher.name);
        puzzles.leave = [&] { sitting.shell.quit(); };
        puzzles.farewell = [] { return shell::Farewell{}; };
    });
}

/// Until the players have a game of their own, the record is what stays in the scrollback.
template <modes::Playable G>
modes::StudyMode<G>& show_record(Sitting<G>& sitting, const game::Game<G>& game,
                                 const std::string& saved_id) {
    auto& board = sitting.study_saved(game, game.end, saved_id);
    board.farewell = [&board] {
        return shell::Farewell{.record = G::View::farewell(board.game())};
    };
    const auto title = [&](game::Side side) {
        return modes::words::title(game.scoreboard(), side);
    };
    sitting.shell.say(text::trn("{1} against {2}, {0} move. Step with redo and undo.",
                                "{1} against {2}, {0} moves. Step with redo and undo.",
                                game.tree[game.end].ply, title(game::Side::First),
                                title(game::Side::Second)));
    return board;
}

/// A list of records that the program began with. Plain mode prints it and ends.
template <modes::Playable G>
void show_list(Sitting<G>& sitting, shell::Choices games, const std::string& wanted) {
    games.wanted = wanted;
    if (sitting.shell.surroundings.full_screen) {
        auto& picker = sitting.shell.template push<shell::Picker>(std::move(games));
        picker.leave = [&] { sitting.shell.quit(); };
        picker.farewell = [] { return shell::Farewell{}; };
        return;
    }
    sitting.play.farewell = {};
    std::cout << games.heading << '\n';
    for (std::size_t index = 0; index < games.count; ++index) {
        if (const auto row = games.row(index); text::has_words(row, wanted))
            std::cout << row << '\n';
    }
    std::cerr << text::tr("Choose one with --game N.") << '\n';
    sitting.shell.quit();
}

/// One second, unless the command line says how long or how deep.
inline analysis::Limits analysis_limits(const Wishes& wishes) {
    auto limits = wishes.limits;
    if (!limits.time && limits.depth == analysis::unlimited) limits.time = std::chrono::seconds(1);
    return limits;
}

}  // namespace app
