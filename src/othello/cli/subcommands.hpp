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
};

/// Each returns the exit status.
int run_open(const Request& request);
int run_convert(const Request& request);
int run_review(const Request& request);
int run_solve(const Request& request);
int run_gtp(const Request& request);
int run_perft(const Request& request);

}  // namespace othello::cli
