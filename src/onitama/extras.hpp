#pragma once

#include "extras/extras.hpp"
#include "onitama/analysis/coach.hpp"
#include "onitama/records/recording.hpp"

namespace onitama {

std::vector<lessons::Lesson<Onitama>> lessons_of(Onitama);
const puzzles::PuzzleRules<Onitama>& puzzle_rules_of(Onitama);
void add_own_extras(Onitama, two_player::Extras<Onitama>& extras, study::Studies<Onitama>& studies);
inline shell::Commands own_study_commands(Onitama, study::StudyMode<Onitama>&) { return {}; }

}  // namespace onitama

extern template class extras::AllExtras<onitama::Onitama>;
