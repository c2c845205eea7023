#pragma once

#include "extras/practice/lessons/lesson.hpp"
#include "onitama/view/view.hpp"

namespace onitama {

std::vector<lessons::Lesson<Onitama>> lessons_of(Onitama);

}  // namespace onitama
