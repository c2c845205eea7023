#pragma once

#include "extras/analysis/coach.hpp"
#include "extras/practice/puzzles/puzzle.hpp"
#include "extras/study/panes.hpp"
#include "othello/view/view.hpp"

namespace othello {

/// With a thread for each core, unless told.
std::unique_ptr<analysis::Coach<Othello>> make_coach(Othello, std::optional<int> threads = {});

const puzzles::PuzzleRules<Othello>& puzzle_rules_of(Othello);
study::StudyLayout study_layout(Othello, const shell::Frame& frame, terminal::Look look);

namespace coach {

analysis::ValueWords wording();

/// By the reason that costs most.
analysis::Explanation<Othello> explain(const Position& position,
                                       const game::Rating<Othello>& rating);

}  // namespace coach

}  // namespace othello
