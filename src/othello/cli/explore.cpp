#include "othello/cli/library.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/explorer/explorer_pane.hpp"

namespace othello::cli {

int run_explore(const Launcher& launcher) {
    const Library library(launcher.files);
    if (library.games.size() == 0) return 1;
    if (launcher.files[0] == "-" && terminal::output_is_terminal()) terminal::reopen_keyboard();
    const auto game = launcher.starting_game();
    Launcher empty_table = launcher;
    empty_table.moves.clear();  // Or they would be saved as a game.
    empty_table.plan = {};
    empty_table.run([&](PlayMode& play) {
        const GameRows rows(library, play.shell().surroundings.full_screen);
        const shell::Choices list{library.name, rows.heading(), library.games.size(),
                                  [rows](std::size_t index) { return rows.row(index); }};
        const auto make_pane = [&](auto& study) {
            return std::make_unique<explorer::ExplorerPane>(study, library.games, list);
        };
        const auto count = text::trn("{} game", "{} games", library.games.size());
        launcher.studies.open(
            play, {.game = game, .caption = library.name + ": " + count, .make_pane = make_pane});
        play.shell().begin_here();
    });
    return library.status;
}

}  // namespace othello::cli
