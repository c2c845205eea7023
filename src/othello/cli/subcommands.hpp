#pragma once

#include "extras/subcommands.hpp"
#include "othello/extras.hpp"

namespace othello::cli {

inline constexpr auto complain = files::complain<Othello>;
using PlayMode = two_player::PlayMode<Othello>;

/// All that the command line can say.
struct Launcher : extras::Launcher<Othello> {
    using extras::Launcher<Othello>::Launcher;

    std::string format;
    std::string player;
    std::optional<Color> as;
    std::optional<int> since;
};

/// After --position and --moves. Unlike a game, it has not made a pass that is forced.
Position position_to_move(const Launcher& launcher);

/// Each returns the exit status.
int run_open(const Launcher& launcher);
int run_explore(const Launcher& launcher);
int run_puzzles(const Launcher& launcher);
int run_drill(const Launcher& launcher);
int run_convert(const Launcher& launcher);
int run_review(const Launcher& launcher);
int run_solve(const Launcher& launcher);
int run_analyze(const Launcher& launcher);

}  // namespace othello::cli
