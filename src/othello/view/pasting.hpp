#pragma once

#include "othello/records/record.hpp"

namespace othello::view {

/// What the reader of records makes of a text that should hold one game or position.
struct Reading {
    std::vector<records::Record> games;  ///< No more than two.
    std::string warnings;
    std::string fault;  ///< Empty if there is one game and it is sound.
    bool found_nothing = false;

    /// Moves that come with no position are played from `start`.
    explicit Reading(std::string_view text, const Position& start = {});
};

}  // namespace othello::view
