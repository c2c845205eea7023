#include "othello/cli/subcommands.hpp"
#include "othello/engine/engine.hpp"
#include "othello/protocols/protocols.hpp"
#include "othello/rules/perft.hpp"
#include "othello/study/editor.hpp"

namespace othello::cli {
namespace {

using app::Flag;
using app::flag_named;

using text::tr;

std::vector<Flag> game_flags(Request& request) {
    auto flags = request.flags();
    flag_named(flags, "position").excludes = {"handicap"};
    flag_named(flags, "opening").excludes = {"handicap", "position", "moves"};
    return flags;
}

Flag format_flag(Request& request, const std::vector<std::string>& formats,
                 const std::string& help) {
    return {{"to", text::join(formats, "|"), help, formats}, [&request, formats](const auto& name) {
                request.format = formats[modes::parse_choice(name, formats)];
            }};
}

Flag level_flag(Request& request) {
    auto flags = request.flags();
    return {flag_named(flags, "level").field, flag_named(flags, "level").take};
}

void add_editor(Sitting& sitting) {
    const auto command = [&sitting](const view::Game& game, const std::function<void()>& before) {
        const auto done = [&sitting](const Position& position) {
            sitting.study(view::Game{{{}, {position}}}, game::root);
        };
        const auto run = [=, &sitting, &game](auto) {
            if (before) before();
            study::open_editor(sitting.shell, game.state(), done);
        };
        return shell::Command{
            {"edit", "editar"}, text::tr("edit"), text::tr("set up a position to study"), run};
    };
    sitting.play.commands.push_back(
        command(sitting.play.game(), [&sitting] { sitting.look_away(); }));
    sitting.furnish = [command](Sitting::Study& board) {
        board.commands.push_back(command(board.game(), {}));
    };
}

template <void (*Speak)(const protocols::Settings&)>
int run_protocol(const Request& request) {
    Speak({request.plan.level, request.threads.value_or(engine::all_cores()), request.random()});
    return 0;
}

int run_perft(const Request& request) {
    std::cout << perft(position_to_move(request), request.depth) << '\n';
    return 0;
}

std::function<int()> bound(Request& request, int (*run)(const Request&)) {
    return [&request, run] { return run(request); };
}

std::vector<app::Subcommand> record_subcommands(Request& request) {
    const Flag file =
        request.file_argument(tr("A record file, - for standard input, or a saved game's id"));
    const Flag files = request.file_argument(
        tr("Record files, - for standard input, or saved games' ids"), Flag::any_number);
    const Flag places = request.file_argument(
        tr("Record files or folders, - for standard input, or saved games' ids"), Flag::any_number);
    Flag format =
        format_flag(request, {"transcript", "pgn", "ggf", "sgf"}, tr("The format to write"));
    format.required = true;
    const Flag annotated =
        format_flag(request, {"pgn", "sgf", "ggf"}, tr("Write it as an annotated record"));
    return {{"open",
             tr("Study a record, and play on from any point"),
             {"plain", "ascii", "brief", "seed"},
             {places, request.game_flag(), request.find_flag()},
             bound(request, run_open)},
            {"review",
             tr("Print where a game was won and lost"),
             {"plain", "ascii"},
             {file, request.game_flag(), annotated, request.threads_flag()},
             bound(request, run_review)},
            {"puzzles",
             tr("Train on the mistakes in your games"),
             {"plain", "ascii", "brief", "seed"},
             request.puzzle_flags(),
             bound(request, run_puzzles)},
            {"explore",
             tr("See what was played in a position"),
             {"plain", "ascii", "moves", "position"},
             {places},
             bound(request, run_explore)},
            {"convert",
             tr("Write every game of the files in another format"),
             {},
             {files, format},
             bound(request, run_convert)}};
}

std::vector<app::Subcommand> engine_subcommands(Request& request) {
    const std::vector<std::string> start{"moves", "position", "handicap"};
    const Flag threads = request.threads_flag();
    const Flag positions = request.file_argument(tr("Positions or games, or - for standard input"));
    return {{"analyze", tr("Rate every move of a position"), start, request.analyze_flags(),
             bound(request, run_analyze)},
            {"solve",
             tr("Give a best move and the exact margin of endgames"),
             {},
             {positions, threads},
             bound(request, run_solve)},
            {"gtp",
             tr("Play through the Go Text Protocol"),
             {"seed"},
             {level_flag(request), threads},
             bound(request, run_protocol<protocols::speak_gtp>)},
            {"nboard",
             tr("Analyse and play through the NBoard protocol"),
             {"seed"},
             {threads},
             bound(request, run_protocol<protocols::speak_nboard>)},
            {"perft",
             tr("Count the leaves of the move tree"),
             start,
             {request.depth_argument()},
             bound(request, run_perft)}};
}

std::vector<app::Subcommand> subcommands(Request& request) {
    auto all = request.table_subcommands();
    std::ranges::move(record_subcommands(request), std::back_inserter(all));
    std::ranges::move(engine_subcommands(request), std::back_inserter(all));
    return all;
}

app::Program describe(Request& request) {
    return {"othello",
            tr("Othello for two people at one keyboard. Type a square to play it, or help."),
            {{"", tr("start a game")},
             {"--black Ana --white Bo", tr("with names")},
             {"--clock 5+3 --match 3", tr("a timed match")},
             {tr("resume"), tr("go on with the last game")},
             {tr("learn"), tr("take a few short lessons")}},
            game_flags(request),
            subcommands(request),
            [&] { return request.play(); }};
}

}  // namespace
}  // namespace othello::cli

int main(int argc, char** argv) {
    using namespace othello::cli;
    Request request;
    request.furnish = add_editor;
    return app::run_program("othello", argc, argv, [&] { return describe(request); });
}
