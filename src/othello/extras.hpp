#pragma once

#include "extras/extras.hpp"
#include "extras/practice/lessons/lessons.hpp"
#include "othello/analysis/coach.hpp"
#include "othello/records/files/recording.hpp"

namespace othello {

/// Adds Othello's own extras: the editor, the explorer, `open`, opening names and other starts.
void add_own_extras(Othello, two_player::Extras<Othello>& extras, study::Studies<Othello>& studies);
shell::Commands own_study_commands(Othello, study::StudyMode<Othello>& study);

std::vector<lessons::Lesson<Othello>> lessons_of(Othello);
const puzzles::PuzzleRules<Othello>& puzzle_rules_of(Othello);

/// `edit`, which opens the position editor on the position of `game`.
shell::Command edit_command(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
                            const game::Game<Othello>& game);

}  // namespace othello

extern template class extras::AllExtras<othello::Othello>;
