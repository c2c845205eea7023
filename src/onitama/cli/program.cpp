#include "onitama/cli/program.hpp"

#include <iostream>

#include "extras/subcommands.hpp"
#include "onitama/extras.hpp"
#include "onitama/rules/rules.hpp"
#include "onitama/view/card_sheet.hpp"

namespace onitama::cli {
namespace {

using text::tr;
using Launcher = extras::Launcher<Onitama>;

int run_review(const Launcher& launcher) { return extras::run_review(launcher); }

int run_perft(const Launcher& launcher) {
    const auto state = launcher.starting_game().state();
    std::cout << perft(*state.rules, state, launcher.depth) << '\n';
    return 0;
}

int run_analyze(const Launcher& launcher) {
    const auto game = launcher.starting_game();
    if (game.outcome()) {
        std::cerr << "onitama: " << text::tr("the game is over, so there is no move to rate")
                  << '\n';
        return 0;
    }
    auto limits = launcher.analysis_limits();
    if (limits.depth != analysis::unlimited) limits.solve_within = std::min(limits.depth, 11);
    const auto coach = make_coach(Onitama());
    for (const auto& [moves, value] :
         coach->searcher->search({game.state(), limits, {}, game.earlier_states()}, {}, {}).lines) {
        const auto rest = game::line_text<Onitama>(Onitama::after(game.state(), moves[0]),
                                                   {moves.begin() + 1, moves.end()});
        std::cout << text::join({Onitama::text(game.state(), moves[0]),
                                 study::words::marked_figure(coach->wording, value), rest},
                                " ")
                  << '\n';
    }
    return 0;
}

int run_cards(const Launcher& launcher) {
    std::cout << view::card_sheet(launcher.plan.setup.dealer, launcher.plain) << '\n';
    return 0;
}

std::vector<app::Subcommand> subcommands(Launcher& launcher) {
    const auto bound = [&](int (*run)(const Launcher&)) {
        return [&launcher, run] { return run(launcher); };
    };
    const std::vector<std::string> start{"moves", "cards", "deck", "seed"};
    const app::Option file = launcher.file_argument(
        tr("A file that save wrote, - for standard input, or a saved game's id"));
    auto all = launcher.table_subcommands();
    all.insert(all.end(), {{"open",
                            tr("Study a record, and play on from any point"),
                            {"plain", "ascii", "brief", "seed"},
                            {file, launcher.game_flag(), launcher.find_flag()},
                            bound(extras::run_open<Onitama>)},
                           {"review",
                            tr("Print where a game was won and lost"),
                            {"plain", "ascii", "brief"},
                            {file, launcher.game_flag(), launcher.threads_flag()},
                            bound(run_review)},
                           {"puzzles",
                            tr("Train on the mistakes in your games"),
                            {"plain", "ascii", "brief", "seed"},
                            launcher.puzzle_flags(),
                            bound(extras::run_puzzles<Onitama>)},
                           {"cards",
                            tr("Show the pattern of every card"),
                            {"deck", "plain", "ascii"},
                            {},
                            bound(run_cards)},
                           {"analyze", tr("Rate every move of a position"), start,
                            launcher.analyze_flags(), bound(run_analyze)},
                           {"perft",
                            tr("Count the leaves of the move tree"),
                            start,
                            {launcher.depth_argument()},
                            bound(run_perft)}});
    return all;
}

app::Program describe(Launcher& launcher) {
    return {"onitama",
            tr("Onitama for two people at one keyboard. Type a move such as a1a2, or help."),
            {{"", tr("start a game")},
             {"--red Ana --blue Bo", tr("with names")},
             {"--clock 5+3 --match 3", tr("a timed match")},
             {text::shown_keyword("resume"), tr("go on with the last game")},
             {text::shown_keyword("learn"), tr("take a few short lessons")}},
            launcher.flags(),
            subcommands(launcher),
            [&] { return launcher.play(); }};
}

}  // namespace

int run(int argc, char** argv) {
    text::use_locale();
    extras::AllExtras<Onitama> all_extras;
    Launcher launcher(all_extras);
    return app::run_program(describe(launcher), argc, argv);
}

}  // namespace onitama::cli
