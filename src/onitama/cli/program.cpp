#include "onitama/cli/program.hpp"

#include <iostream>

#include "extras/subcommands.hpp"
#include "onitama/extras.hpp"
#include "onitama/rules/rules.hpp"
#include "onitama/view/view.hpp"

namespace onitama::cli {
namespace {

using text::tr;
using Invocation = extras::Invocation<Onitama>;

int run_perft(const Invocation& call) {
    const auto state = call.starting_game().state();
    std::cout << perft(*state.rules, state, call.depth) << '\n';
    return 0;
}

int run_analyze(const Invocation& call) {
    const auto game = call.starting_game();
    if (game.outcome()) {
        std::cerr << "onitama: " << text::tr("the game is over, so there is no move to rate")
                  << '\n';
        return 0;
    }
    auto limits = call.analysis_limits();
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

int run_cards(const Invocation& call) {
    std::cout << view::card_sheet(call.plan.setup.dealer, call.plain) << '\n';
    return 0;
}

}  // namespace

int run(int argc, char** argv) {
    text::use_locale();
    extras::AllExtras<Onitama> all_extras;
    Invocation call(all_extras);
    const std::vector<std::string> start{"moves", "cards", "deck", "seed"};
    const std::vector<std::string> sheet{"deck", "plain", "ascii"};
    const std::vector<app::Subcommand> own{
        {"cards", tr("Show the pattern of every card"), sheet, {}, call.bind(run_cards)},
        {"analyze", tr("Rate every move of a position"), start, call.analyze_flags(),
         call.bind(run_analyze)},
        {"perft",
         tr("Count the leaves of the move tree"),
         start,
         {call.depth_argument()},
         call.bind(run_perft)}};
    const auto introduction =
        tr("Onitama for two people at one keyboard. Type a move such as a1a2, or help.");
    return app::run_program(describe(call, introduction, own), argc, argv);
}

}  // namespace onitama::cli
