#pragma once

#include "app/launch.hpp"
#include "othello/view/view.hpp"

namespace othello::cli {

/// All that the command line can say.
struct Request : app::Launcher<Othello> {
    std::optional<int> threads;
    std::vector<std::string> files;
    std::optional<std::size_t> game_number;
    std::string format;
    analysis::Limits limits{.lines = square_count};
};

/// After --position and --moves. Unlike a game, it has not made a pass that is forced.
Position position_to_move(const Request& request);

/// Each returns the exit status.
int run_open(const Request& request);
int run_convert(const Request& request);
int run_review(const Request& request);
int run_solve(const Request& request);
int run_analyze(const Request& request);

}  // namespace othello::cli
