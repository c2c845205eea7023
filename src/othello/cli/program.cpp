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

Option format_flag(Invocation& call, const std::vector<std::string>& formats,
                   const std::string& help) {
    const auto set = [&call, formats](auto name) {
        call.format = formats[two_player::parse_choice(name, formats)];
    };
    return {"to", text::join(formats, "|"), help, set, {}, formats};
}

Option player_flag(Invocation& call) {
    return {"player", "NAME", tr("Only the games of a player with this in their name"),
            app::keep_in(call.player)};
}

Option color_flag(Invocation& call, const std::string& help) {
    const auto set = [&](auto color) {
        call.side = static_cast<game::Side>(two_player::parse_choice(color, {"black", "white"}));
    };
    return {"as", "black|white", help, set, {}, {"black", "white"}};
}

Options explore_flags(Invocation& call, const Option& places) {
    Option color = color_flag(call, tr("Only that player's games with this colour"));
    color.needs = {"player"};
    const auto set_year = [&](auto year) { call.since = explorer::parse_year(year); };
    return {places,
            player_flag(call),
            color,
            {"since", "YEAR", tr("Only the games from this year on"), set_year}};
}

template <void (*Speak)(const protocols::Settings&)>
int run_protocol(const Invocation& call) {
    text::use_english();
    Speak({call.plan.level, call.threads.value_or(base::usable_cores()), call.random()});
    return 0;
}

int run_perft(const Invocation& call) {
    std::cout << perft(position_to_move(call), call.depth) << '\n';
    return 0;
}

std::vector<app::Subcommand> collection_subcommands(Invocation& call) {
    const Option places = call.places_argument();
    Option format =
        format_flag(call, {"transcript", "pgn", "ggf", "sgf"}, tr("The format to write"));
    format.required = true;
    const Options drill_flags{call.file_argument(tr("An annotated record, or a list of lines")),
                              color_flag(call, tr("The colour that you play; black unless given")),
                              call.name_flag()};
    return {{"drill",
             tr("Rehearse your openings"),
             {"plain", "ascii", "brief", "seed"},
             drill_flags,
             call.bind(run_drill)},
            {"explore",
             tr("See what was played in a position"),
             {"plain", "ascii", "moves", "position"},
             explore_flags(call, places),
             call.bind(run_explore)},
            {"convert",
             tr("Write every game of the files in another format"),
             {},
             {places, format, player_flag(call)},
             call.bind(run_convert)}};
}

std::vector<app::Subcommand> engine_subcommands(Invocation& call) {
    const std::vector<std::string> start{"moves", "position", "handicap"};
    const Option threads = call.threads_flag();
    const Option positions = call.file_argument(tr("Positions or games, or - for standard input"));
    return {{"analyze", tr("Rate every move of a position"), start, call.analyze_flags(),
             call.bind(run_analyze)},
            {"solve",
             tr("Give a best move and the exact margin of endgames"),
             {},
             {positions, threads},
             call.bind(run_solve)},
            {"gtp",
             tr("Play through the Go Text Protocol"),
             {"seed"},
             {computer::options(Othello::about, call.plan).back(), threads},
             call.bind(run_protocol<protocols::speak_gtp>)},
            {"nboard",
             tr("Analyse and play through the NBoard protocol"),
             {"seed"},
             {threads},
             call.bind(run_protocol<protocols::speak_nboard>)},
            {"perft",
             tr("Count the leaves of the move tree"),
             start,
             {call.depth_argument()},
             call.bind(run_perft)}};
}

}  // namespace

int run(int argc, char** argv) {
    text::use_locale();
    extras::AllExtras<Othello> all_extras;
    Invocation call(all_extras);
    auto own = collection_subcommands(call);
    std::ranges::move(engine_subcommands(call), std::back_inserter(own));
    auto program = describe(
        call, tr("Othello for two people at one keyboard. Type a square to play it, or help."),
        own);
    std::ranges::find(program.subcommands, "review", &app::Subcommand::name)
        ->flags.push_back(
            format_flag(call, {"pgn", "sgf", "ggf"}, tr("Write it as an annotated record")));
    return app::run_program(program, argc, argv);
}

}  // namespace othello::cli
