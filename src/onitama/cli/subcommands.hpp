#pragma once

#include "extras/coaching.hpp"
#include "files/open_file.hpp"
#include "onitama/extras.hpp"

namespace onitama::cli {

using Launcher = extras::Launcher<Onitama>;
using PlayMode = two_player::PlayMode<Onitama>;

/// Each returns the exit status.
int run_open(const Launcher& launcher);
int run_review(const Launcher& launcher);
int run_puzzles(const Launcher& launcher);

}  // namespace onitama::cli
