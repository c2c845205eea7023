#pragma once

#include "extras/analysis/coach.hpp"

/// What a review says, in either game.
namespace study::words {

/// As "+4", or "~+4" for an estimate.
std::string marked_figure(const analysis::ValueWords& wording, game::Value value);

/// For a record: what a move cost, and what was best.
std::string judgement(const analysis::ValueWords& wording, const analysis::ReviewedMove& move);

/// What a move did to the result; and that with a line on where it and the best move lead.
std::string verdict(const analysis::ValueWords& wording, const analysis::Standards& standards,
                    const analysis::ReviewedMove& move);
std::string comment(const analysis::ValueWords& wording, const analysis::Standards& standards,
                    const analysis::ReviewedMove& move);

/// As "34. g2 misses the win".
std::string key_move(const analysis::Standards& standards, const analysis::ReviewedMove& move);

/// A sentence on how the game went; and one on the commonest of a player's `topics`.
std::string story(const analysis::ValueWords& wording, const analysis::Review& review);
std::string advice(const std::string& player, const std::vector<analysis::Topic>& topics);

/// The deciding move, or why there is none.
std::string decision(const analysis::ValueWords& wording, const analysis::Review& review);

/// A line for each move, and then what mattered. If it is `brief`, only the key moves have a line.
std::string report(const analysis::ValueWords& wording, const analysis::Review& review, bool brief);

}  // namespace study::words
