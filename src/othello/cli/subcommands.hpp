#pragma once

#include "othello/engine/player.hpp"
#include "othello/ui/game.hpp"
#include "play/program/options.hpp"

namespace othello::cli {

struct Options : play::Options {
    std::string marks = "both";
    std::optional<std::string> position;
    int handicap = 0;
    std::string opening;
    std::string computer;
    int level = engine::default_level;
    std::optional<int> threads;
    std::string file;
    std::vector<std::string> files;
    std::optional<std::size_t> game_number;
    std::string format;
};

/// The game that the options describe, with --moves played.
ui::Game starting_game(const Options& options, play::Random& random);

/// Each returns the exit status.
int run_game(const Options& options);
int run_resume(const Options& options);
int run_open(const Options& options);
int run_convert(const Options& options);
int run_review(const Options& options);
int run_solve(const Options& options);
int run_gtp(const Options& options);
int run_perft(const Options& options);

}  // namespace othello::cli
