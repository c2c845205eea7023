#pragma once

#include "extras/practice/lessons/lessons.hpp"
#include "onitama/view/view.hpp"

namespace onitama {

std::vector<lessons::Lesson<Onitama>> lessons_of(Onitama);
const puzzles::PuzzleRules<Onitama>& puzzle_rules_of(Onitama);

}  // namespace onitama
