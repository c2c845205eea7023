#pragma once

#include "othello/records/record.hpp"
#include "othello/view/view.hpp"
#include "play/two_player/extras.hpp"

namespace othello::records {

/// What the reader of records makes of a text that should hold one game or position.
struct Reading {
    std::vector<Record> games;  ///< No more than two.
    std::string warnings;
    std::string fault;  ///< Empty if there is one game and it is sound.
    bool found_nothing = false;

    /// Moves that come with no position are played from `start`.
    explicit Reading(std::string_view text, const Position& start = {});
};

/// See two_player::PasteReader.
std::optional<two_player::Paste<Othello>> read_paste(std::string_view text, const view::Game& game,
                                                     bool pasted);

}  // namespace othello::records
