#pragma once

#include "extras/analysis/coach.hpp"

/// What a review says, in either game.
namespace study::words {

/// A value as "+4", or as "~+4" for an estimate.
std::string marked_figure(const analysis::ValueWords& wording, game::Value value);

/// `verdict` says how a move changed the result. `comment` also compares it with the best move.
std::string verdict(const analysis::ValueWords& wording, const analysis::Standards& standards,
                    const analysis::ReviewedMove& move);
std::string comment(const analysis::ValueWords& wording, const analysis::Standards& standards,
                    const analysis::ReviewedMove& move);

/// A key move in words, as "34. g2 misses the win".
std::string key_move(const analysis::Standards& standards, const analysis::ReviewedMove& move);

/// A sentence on how the game went.
std::string story(const analysis::ValueWords& wording, const analysis::Review& review);

/// The deciding move, or why there is none.
std::string decision(const analysis::ValueWords& wording, const analysis::Review& review);

/// The review as text: a row for each move, or if `brief` each key move, and then a summary.
std::string report(const analysis::ValueWords& wording, const analysis::Review& review, bool brief);

}  // namespace study::words
