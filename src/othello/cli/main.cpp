#include "othello/cli/subcommands.hpp"
#include "othello/engine/engine.hpp"
#include "othello/protocols/protocols.hpp"
#include "othello/rules/perft.hpp"

namespace othello::cli {
namespace {

using app::Flag;
using app::flag_named;

constexpr const char* introduction =
    R"(Othello for two people at one keyboard. Type a square to play it, or help.

  othello                                start a game
  othello --black Ana --white Bo         with names
  othello --clock 5+3 --match 3          a timed match
  othello resume                         go on with the last game
  othello --computer white --level 3     play alone
  othello open games.pgn                 study a record
)";

std::vector<Flag> game_flags(Request& request) {
    auto flags = request.flags();
    for (const auto* name : {"position", "opening"}) flag_named(flags, name).group = "Other starts";
    for (const auto* name : {"computer", "level"}) flag_named(flags, name).group = "Playing alone";
    flag_named(flags, "position").excludes = {"handicap"};
    flag_named(flags, "opening").excludes = {"handicap", "position", "moves"};
    flag_named(flags, "level").needs = {"computer"};
    return flags;
}

Flag file_argument(Request& request, const char* help, int most = 1) {
    return {.field = {"FILE", "", help},
            .take = [&](const auto& file) { request.files.push_back(file); },
            .required = true,
            .most = most};
}

std::vector<Flag> one_game(Request& request) {
    return {file_argument(request, "A record file, - for standard input, or a saved game's id"),
            app::number_flag({"game", "N", "Which game of the file, from 1"}, 1, UINT32_MAX,
                             [&](auto number) { request.game_number = number; })};
}

Flag format_flag(Request& request) {
    const std::vector<std::string> formats{"transcript", "pgn", "ggf", "sgf"};
    return {.field = {"to", text::join(formats, "|"), "The format to write"},
            .take =
                [&request, formats](const auto& name) {
                    request.format = formats[modes::parse_choice(name, formats)];
                },
            .required = true};
}

Flag threads_flag(Request& request) {
    return app::number_flag({"threads", "N", "One for each core unless given"}, 1, 256,
                            [&](auto number) { request.threads = static_cast<int>(number); });
}

Flag level_flag(Request& request) {
    auto flags = request.flags();
    return {flag_named(flags, "level").field, flag_named(flags, "level").take};
}

std::vector<Flag> review_flags(Request& request) {
    auto flags = one_game(request);
    flags.push_back(threads_flag(request));
    return flags;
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

std::vector<Flag> analyze_flags(Request& request) {
    auto flags = app::limit_flags(request.limits);
    flags.push_back(threads_flag(request));
    return flags;
}

std::function<int()> bound(Request& request, int (*run)(const Request&)) {
    return [&request, run] { return run(request); };
}

std::vector<app::Subcommand> record_subcommands(Request& request) {
    const Flag files = file_argument(
        request, "Record files, - for standard input, or saved games' ids", Flag::any_number);
    return {{"open",
             "Study a record, and play on from any point",
             {"plain", "ascii", "seed"},
             one_game(request),
             bound(request, run_open)},
            {"review",
             "Print where a game was won and lost",
             {"plain", "ascii"},
             review_flags(request),
             bound(request, run_review)},
            {"convert",
             "Write every game of the files in another format",
             {},
             {files, format_flag(request)},
             bound(request, run_convert)}};
}

std::vector<app::Subcommand> engine_subcommands(Request& request) {
    const std::vector<std::string> start{"moves", "position", "handicap"};
    const Flag threads = threads_flag(request);
    const Flag positions = file_argument(request, "Positions or games, or - for standard input");
    return {{"analyze", "Rate every move of a position", start, analyze_flags(request),
             bound(request, run_analyze)},
            {"solve",
             "Give a best move and the exact margin of endgames",
             {},
             {positions, threads},
             bound(request, run_solve)},
            {"gtp",
             "Play through the Go Text Protocol",
             {"seed"},
             {level_flag(request), threads},
             bound(request, run_protocol<protocols::speak_gtp>)},
            {"nboard",
             "Analyse and play through the NBoard protocol",
             {"seed"},
             {threads},
             bound(request, run_protocol<protocols::speak_nboard>)},
            {"perft",
             "Count the leaves of the move tree",
             start,
             {request.depth_argument()},
             bound(request, run_perft)}};
}

std::vector<app::Subcommand> subcommands(Request& request) {
    auto all = request.saved_game_subcommands();
    std::ranges::move(record_subcommands(request), std::back_inserter(all));
    std::ranges::move(engine_subcommands(request), std::back_inserter(all));
    return all;
}

}  // namespace
}  // namespace othello::cli

int main(int argc, char** argv) {
    using namespace othello::cli;
    Request request;
    return app::run_program("othello", argc, argv, [&] {
        return app::Program{"othello", introduction, game_flags(request), subcommands(request),
                            [&] { return request.play(); }};
    });
}
