#include <iostream>

#include "app/launch.hpp"
#include "onitama/rules/perft.hpp"
#include "onitama/view/view.hpp"

namespace onitama::cli {
namespace {

using Launcher = app::Launcher<Onitama>;

constexpr const char* introduction =
    R"(Onitama for two people at one keyboard. Type a move such as a1a2, or help.

  onitama                          deal and start a game
  onitama --red Ana --blue Bo      with names
  onitama --clock 5+3 --match 3    a timed match
  onitama --deck base              with all 16 cards of the base game
  onitama resume                   go on with the last game
)";

int run_perft(const Launcher& launcher) {
    auto random = launcher.random();
    const auto state = launcher.starting_game(random).state();
    std::cout << perft(*state.rules, state, launcher.depth) << '\n';
    return 0;
}

app::Program describe(Launcher& launcher) {
    app::Program program{"onitama", introduction, launcher.flags(),
                         launcher.saved_game_subcommands(), [&] { return launcher.play(); }};
    app::flag_named(program.flags, "cards").group = "Other starts";
    program.subcommands.push_back({"perft",
                                   "Count the leaves of the move tree",
                                   {"moves", "cards", "deck", "seed"},
                                   {launcher.depth_argument()},
                                   [&] { return run_perft(launcher); }});
    return program;
}

}  // namespace
}  // namespace onitama::cli

int main(int argc, char** argv) {
    onitama::cli::Launcher launcher;
    return app::run_program("onitama", argc, argv,
                            [&] { return onitama::cli::describe(launcher); });
}
