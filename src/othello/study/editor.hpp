#pragma once

#include "extras/study/studies.hpp"
#include "othello/analysis/coach.hpp"

/// `edit`: the players set up a position, which then opens on the study board.
namespace othello::editor {

void add_to(two_player::Extras<Othello>& extras, study::Studies<Othello>& studies);
shell::Commands commands(study::StudyMode<Othello>& study);

}  // namespace othello::editor
