#pragma once

#include "play/table/contest.hpp"

/// What both games say about results, clocks and matches. Each is empty when there is nothing to
/// say.
namespace play::words {

/// "Black wins.", "Black wins by resignation." and the like.
std::string verdict(const std::string& winner, Outcome::Reason reason);

std::string clocks(const Contest& contest);
std::string time_warning(const Contest& contest);

/// As "Game 2 of 3: Ana 1, João 0".
std::string standing(const Contest& contest);
std::string match_result(const Contest& contest);

}  // namespace play::words
