#include "othello/cli/program.hpp"

#include "othello/analysis/engine/engine.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/computer/protocols.hpp"
#include "othello/rules/fast.hpp"
#include "othello/study/explorer_pane.hpp"

namespace othello::cli {
namespace {

using shell::Option;
using shell::Options;

using text::tr;

Option format_flag(Launcher& launcher, const std::vector<std::string>& formats,
                   const std::string& help) {
    const auto set = [&launcher, formats](auto name) {
        launcher.format = formats[two_player::parse_choice(name, formats)];
    };
    return {"to", text::join(formats, "|"), help, set, {}, formats};
}

Option player_flag(Launcher& launcher) {
    return {"player", "NAME", tr("Only the games of a player with this in their name"),
            app::keep_in(launcher.player)};
}

Option color_flag(Launcher& launcher, const std::string& help) {
    const auto set = [&](auto color) { launcher.as = explorer::parse_color(color); };
    return {"as", "black|white", help, set, {}, {"black", "white"}};
}

Options explore_flags(Launcher& launcher, const Option& places) {
    Option color = color_flag(launcher, tr("Only that player's games with this colour"));
    color.needs = {"player"};
    const auto set_year = [&](auto year) { launcher.since = explorer::parse_year(year); };
    return {places,
            player_flag(launcher),
            color,
            {"since", "YEAR", tr("Only the games from this year on"), set_year}};
}

template <void (*Speak)(const protocols::Settings&)>
int run_protocol(const Launcher& launcher) {
    text::use_english();
    Speak({launcher.plan.level, launcher.threads.value_or(engine::all_cores()), launcher.random()});
    return 0;
}

int run_perft(const Launcher& launcher) {
    std::cout << perft(position_to_move(launcher), launcher.depth) << '\n';
    return 0;
}

std::function<int()> bound(Launcher& launcher, int (*run)(const Launcher&)) {
    return [&launcher, run] { return run(launcher); };
}

Option places_argument(Launcher& launcher) {
    return launcher.file_argument(
        tr("Record files or folders, - for standard input, or saved games' ids"),
        Option::any_number);
}

std::vector<app::Subcommand> study_subcommands(Launcher& launcher) {
    const Option file = launcher.file_argument(
        tr("A record file or a folder, - for standard input, or a saved game's id"));

    const Option annotated =
        format_flag(launcher, {"pgn", "sgf", "ggf"}, tr("Write it as an annotated record"));
    return {{"open",
             tr("Study a record, and play on from any point"),
             {"plain", "ascii", "brief", "seed"},
             {places_argument(launcher), launcher.game_flag(), launcher.find_flag()},
             bound(launcher, run_open)},
            {"review",
             tr("Print where a game was won and lost"),
             {"plain", "ascii", "brief"},
             {file, launcher.game_flag(), annotated, launcher.threads_flag()},
             bound(launcher, run_review)},
            {"puzzles",
             tr("Train on the mistakes in your games"),
             {"plain", "ascii", "brief", "seed"},
             launcher.puzzle_flags(),
             bound(launcher, run_puzzles)},
            {"drill",
             tr("Rehearse your openings"),
             {"plain", "ascii", "brief", "seed"},
             {launcher.file_argument(tr("An annotated record, or a list of lines")),
              color_flag(launcher, tr("The colour that you play; black unless given")),
              launcher.name_flag()},
             bound(launcher, run_drill)}};
}

std::vector<app::Subcommand> collection_subcommands(Launcher& launcher) {
    const Option places = places_argument(launcher);
    Option format =
        format_flag(launcher, {"transcript", "pgn", "ggf", "sgf"}, tr("The format to write"));
    format.required = true;
    return {{"explore",
             tr("See what was played in a position"),
             {"plain", "ascii", "moves", "position"},
             explore_flags(launcher, places),
             bound(launcher, run_explore)},
            {"convert",
             tr("Write every game of the files in another format"),
             {},
             {places, format, player_flag(launcher)},
             bound(launcher, run_convert)}};
}

std::vector<app::Subcommand> engine_subcommands(Launcher& launcher) {
    const std::vector<std::string> start{"moves", "position", "handicap"};
    const Option threads = launcher.threads_flag();
    const Option positions =
        launcher.file_argument(tr("Positions or games, or - for standard input"));
    return {{"analyze", tr("Rate every move of a position"), start, launcher.analyze_flags(),
             bound(launcher, run_analyze)},
            {"solve",
             tr("Give a best move and the exact margin of endgames"),
             {},
             {positions, threads},
             bound(launcher, run_solve)},
            {"gtp",
             tr("Play through the Go Text Protocol"),
             {"seed"},
             {computer::options(Othello::about, launcher.plan).back(), threads},
             bound(launcher, run_protocol<protocols::speak_gtp>)},
            {"nboard",
             tr("Analyse and play through the NBoard protocol"),
             {"seed"},
             {threads},
             bound(launcher, run_protocol<protocols::speak_nboard>)},
            {"perft",
             tr("Count the leaves of the move tree"),
             start,
             {launcher.depth_argument()},
             bound(launcher, run_perft)}};
}

std::vector<app::Subcommand> subcommands(Launcher& launcher) {
    auto all = launcher.table_subcommands();
    std::ranges::move(study_subcommands(launcher), std::back_inserter(all));
    std::ranges::move(collection_subcommands(launcher), std::back_inserter(all));
    std::ranges::move(engine_subcommands(launcher), std::back_inserter(all));
    return all;
}

app::Program describe(Launcher& launcher) {
    return {"othello",
            tr("Othello for two people at one keyboard. Type a square to play it, or help."),
            {{"", tr("start a game")},
             {"--black Ana --white Bo", tr("with names")},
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
    extras::AllExtras<Othello> all_extras;
    Launcher launcher(all_extras);
    return app::run_program(describe(launcher), argc, argv);
}

}  // namespace othello::cli
