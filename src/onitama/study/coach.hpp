#pragma once

#include "modes/coach.hpp"
#include "modes/lessons.hpp"
#include "onitama/view/view.hpp"

namespace onitama {

/// Its engine has one thread, however many are offered.
std::unique_ptr<modes::Coach<Onitama>> make_coach(Onitama, std::optional<int> threads = {});

std::vector<modes::Lesson<Onitama>> lessons_of(Onitama);

namespace study {

modes::Voice voice();

/// The winner's moves in a game that ends after so many plies.
constexpr int moves_in(int plies) { return (plies + 1) / 2; }

/// It claims only what it has checked along the two lines, or proved.
modes::Explanation explain(const Situation& state, const game::Rating<Onitama>& rating);

}  // namespace study
}  // namespace onitama
