#pragma once

#include "app/coaching.hpp"
#include "app/records.hpp"
#include "onitama/study/coach.hpp"
#include "onitama/view/view.hpp"

namespace onitama::cli {

using Launcher = app::Launcher<Onitama>;
using Sitting = app::Sitting<Onitama>;

/// Each returns the exit status.
int run_open(const Launcher& launcher);
int run_review(const Launcher& launcher);
int run_puzzles(const Launcher& launcher);

}  // namespace onitama::cli
