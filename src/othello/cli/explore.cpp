#include "othello/cli/subcommands.hpp"
#include "othello/records/files/library.hpp"
#include "othello/study/explorer_pane.hpp"

namespace othello::cli {

int run_explore(const Launcher& launcher) {
    const auto library = std::make_shared<const Library>(launcher.files, Library::Rules{});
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

}  // namespace othello::cli
