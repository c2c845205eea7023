#pragma once

#include "analysis/coach.hpp"

/// What a review says, in either game.
namespace study::words {

/// As "+4", or "~+4" for an estimate.
std::string marked_figure(const analysis::ValueWords& wording, game::Value value);

/// What a move cost and what was best; and that with where the move leads.
std::string judgement(const analysis::ValueWords& wording, const analysis::ReviewedMove& move);
std::string comment(const analysis::ValueWords& wording, const analysis::ReviewedMove& move);

/// As "34. g2 lost 12".
std::string mistake(const analysis::ValueWords& wording, const analysis::ReviewedMove& move);

/// The deciding move, or why there is none.
std::string decision(const analysis::ValueWords& wording, const analysis::Review& review);

std::string phase(game::Phase phase);

/// A line for each move, and then what mattered.
std::string report(const analysis::ValueWords& wording, const analysis::Review& review);

}  // namespace study::words
