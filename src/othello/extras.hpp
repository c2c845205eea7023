#pragma once

#include "extras/extras.hpp"
#include "othello/coach/coach.hpp"
#include "othello/files/recording.hpp"
#include "othello/lessons/lessons.hpp"

namespace othello {

/// The position editor, the explorer, `open`, the names of openings, and other ways to start.
void add_own_extras(Othello, two_player::Extras<Othello>& extras, study::Studies<Othello>& studies);
shell::Commands own_study_commands(Othello, study::StudyMode<Othello>& study);

}  // namespace othello

extern template class extras::AllExtras<othello::Othello>;
