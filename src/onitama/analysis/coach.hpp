#pragma once

#include "extras/analysis/coach.hpp"
#include "extras/study/panes.hpp"
#include "onitama/view/view.hpp"

namespace onitama {

/// Makes Onitama's coach. Its engine has one thread, however many are offered.
std::unique_ptr<analysis::Coach<Onitama>> make_coach(Onitama, std::optional<int> threads = {});

study::StudyLayout study_layout(Onitama, const shell::Frame& frame, terminal::Look look);

namespace coach {

analysis::ValueWords wording();

/// The winner's moves in a game that ends after so many plies.
constexpr int moves_in(int plies) { return (plies + 1) / 2; }

/// Explains a mistake, using only facts that the two lines show or the prover proves.
analysis::Explanation<Onitama> explain(const Situation& state,
                                       const analysis::Rating<Onitama>& rating);

}  // namespace coach
}  // namespace onitama
