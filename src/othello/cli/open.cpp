#include "othello/cli/subcommands.hpp"
#include "othello/study/explorer_pane.hpp"

namespace othello::cli {

int run_open(const Launcher& launcher) { return extras::run_open(launcher); }
int run_puzzles(const Launcher& launcher) { return extras::run_puzzles(launcher); }
int run_review(const Launcher& launcher) { return extras::run_review(launcher, launcher.format); }

int run_explore(const Launcher& launcher) {
    const auto library = std::make_shared<const Library>(launcher.files);
    if (library->games.size() == 0) return 1;
    launcher.regain_keyboard();
    const auto game = launcher.starting_game();
    Launcher empty_table = launcher;
    empty_table.moves.clear();  // Or they would be saved as a game.
    empty_table.plan = {};
    empty_table.run([&](PlayMode& play) {
        explorer::open(play, launcher.studies, game, library,
                       {launcher.player, launcher.as, launcher.since});
        play.shell().begin_here();
    });
    return library->status;
}

int run_drill(const Launcher& launcher) {
    const Library library(launcher.files,
                          {.last = extras::most_puzzle_games + 1, .takes_legal_part = true});
    if (library.games.size() == 0) return 1;
    const Color color = launcher.as.value_or(Color::Black);
    const auto drills = puzzles::drills(extras::games_to_train_on(library), side_of(color));
    if (drills.empty())
        throw std::runtime_error(text::tr("{}: there is no move for {} to rehearse", library.name,
                                          records::color_name(color)));
    launcher.regain_keyboard();
    launcher.run([&](PlayMode& play) {
        puzzles::train(play, launcher.studies, drills, launcher.name, puzzles::MakesMore::No);
        play.shell().begin_here();
    });
    return library.stops.empty() ? library.status : 1;
}

}  // namespace othello::cli
