#pragma once

#include "extras/analysis/coach.hpp"
#include "extras/study/panes.hpp"
#include "othello/view/view.hpp"

namespace othello {

/// Makes Othello's coach. Without `threads`, its engine has a thread for each core.
std::unique_ptr<analysis::Coach<Othello>> make_coach(Othello, std::optional<int> threads = {});

study::StudyLayout study_layout(Othello, const shell::Frame& frame, terminal::Look look);

namespace coach {

inline constexpr int disc = game::Value::per_unit;

inline constexpr analysis::Standards standards{
    .rough = {.depth = 5, .solve_within = 12},
    .thorough = {.depth = 10, .solve_within = 20},
    .check = {.depth = 16, .solve_within = 24, .probe_within = 27},
    .glance = {.depth = 7, .solve_within = 14},
    .grain = disc,
    .error = 3 * disc,
    .notable = 2 * disc,
    .doubt = disc,
    .within_reach = 10 * disc};

/// Explains a mistake by its costliest reason.
analysis::Explanation<Othello> explain(const Position& position,
                                       const analysis::Rating<Othello>& rating);

}  // namespace coach

}  // namespace othello
