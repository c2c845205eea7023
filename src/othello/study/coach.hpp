#pragma once

#include "modes/coach.hpp"
#include "othello/view/othello.hpp"

namespace othello {

/// With a thread for each core, unless told.
std::unique_ptr<modes::Coach<Othello>> make_coach(Othello, std::optional<int> threads = {});

namespace study {
modes::Voice voice();
}

}  // namespace othello
