// The two-player game with no extra. It is linked without them, to show that it needs none.
#include "othello/view/view.hpp"
#include "play/app/launch.hpp"

int main(int argc, char** argv) {
    text::use_locale();
    const two_player::Extras<othello::Othello> none;
    app::Launcher<othello::Othello> launcher(none);
    return app::run_program({.name = "othello",
                             .flags = launcher.flags(),
                             .subcommands = launcher.saved_game_subcommands(),
                             .run = [&] { return launcher.play(); }},
                            argc, argv);
}
