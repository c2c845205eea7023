#include "othello/cli/subcommands.hpp"
#include "othello/study/explorer_pane.hpp"

namespace othello::cli {

int run_explore(const Invocation& call) {
    const auto library = std::make_shared<const Library>(call.files);
    if (library->games.size() == 0) return 1;
    call.regain_keyboard();
    const auto game = call.starting_game();
    const auto color = call.side ? std::optional(color_of(*call.side)) : std::nullopt;
    Invocation empty_table = call;
    empty_table.moves.clear();  // Or they would be saved as a game.
    empty_table.plan = {};
    empty_table.run([&](PlayMode& play) {
        explorer::open(play, call.studies, game, library, {call.player, color, call.since});
        play.shell().begin_here();
    });
    return library->status;
}

int run_drill(const Invocation& call) {
    const Library library(call.files,
                          {.last = extras::most_puzzle_games + 1, .takes_legal_part = true});
    if (library.games.size() == 0) return 1;
    const Color color = color_of(call.side.value_or(game::Side::First));
    const auto drills = puzzles::drills(extras::games_to_train_on(library), side_of(color));
    if (drills.empty())
        throw std::runtime_error(
            text::tr("{}: there is no move for {} to rehearse", library.name, color_name(color)));
    call.regain_keyboard();
    call.run([&](PlayMode& play) {
        puzzles::train(play, call.studies, drills, call.name, puzzles::MakesMore::No);
        play.shell().begin_here();
    });
    return library.stops.empty() ? library.status : 1;
}

}  // namespace othello::cli
