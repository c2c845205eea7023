#pragma once

#include "modes/coach.hpp"
#include "modes/lessons.hpp"
#include "othello/view/view.hpp"

namespace othello {

/// With a thread for each core, unless told.
std::unique_ptr<modes::Coach<Othello>> make_coach(Othello, std::optional<int> threads = {});

std::vector<modes::Lesson<Othello>> lessons_of(Othello);

namespace study {
modes::Voice voice();
}

}  // namespace othello
