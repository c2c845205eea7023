#pragma once

#include "app/coaching.hpp"
#include "othello/study/coach.hpp"
#include "othello/view/view.hpp"

namespace othello::cli {

using Sitting = app::Sitting<Othello>;

/// All that the command line can say.
struct Request : app::Launcher<Othello> {
    std::string format;
};

/// After --position and --moves. Unlike a game, it has not made a pass that is forced.
Position position_to_move(const Request& request);

/// Each returns the exit status.
int run_open(const Request& request);
int run_explore(const Request& request);
int run_puzzles(const Request& request);
int run_convert(const Request& request);
int run_review(const Request& request);
int run_solve(const Request& request);
int run_analyze(const Request& request);

}  // namespace othello::cli
