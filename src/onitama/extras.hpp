#pragma once

#include "extras/extras.hpp"
#include "onitama/analysis/coach.hpp"
#include "onitama/practice/practice.hpp"
#include "onitama/records/recording.hpp"

namespace onitama {

void add_own_extras(Onitama, two_player::Extras<Onitama>& extras, study::Studies<Onitama>& studies);
inline shell::Commands own_study_commands(Onitama, study::StudyMode<Onitama>&) { return {}; }

}  // namespace onitama

extern template class extras::AllExtras<onitama::Onitama>;
