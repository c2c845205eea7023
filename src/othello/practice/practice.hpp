#pragma once

#include "extras/practice/lessons/lessons.hpp"
#include "othello/view/view.hpp"

namespace othello {

std::vector<lessons::Lesson<Othello>> lessons_of(Othello);
const puzzles::PuzzleRules<Othello>& puzzle_rules_of(Othello);

}  // namespace othello
