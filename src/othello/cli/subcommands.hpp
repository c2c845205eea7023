#pragma once

#include "app/coaching.hpp"
#include "app/records.hpp"
#include "othello/study/coach.hpp"
#include "othello/view/view.hpp"

namespace othello::cli {

using Sitting = app::Sitting<Othello>;

/// All that the command line can say.
struct Launcher : app::Launcher<Othello> {
    std::string format;
};

/// After --position and --moves. Unlike a game, it has not made a pass that is forced.
Position position_to_move(const Launcher& launcher);

/// Each returns the exit status.
int run_open(const Launcher& launcher);
int run_explore(const Launcher& launcher);
int run_puzzles(const Launcher& launcher);
int run_convert(const Launcher& launcher);
int run_review(const Launcher& launcher);
int run_solve(const Launcher& launcher);
int run_analyze(const Launcher& launcher);

}  // namespace othello::cli
