#pragma once

#include "othello/records/record.hpp"
#include "othello/view/view.hpp"

/// Between a game at the table and a game in a record file.
namespace othello::view {

/// The line that leads to `end`. A game that has no date of its own gets that of `when`.
records::Record record_of(const Game& game, game::NodeId end, store::Timestamp when);

/// Stands at the start, with all the moves ready to be redone.
Game game_of(const records::Record& record);

/// As "Result: 34-30. World Championship, 1977".
std::string caption_of(const records::Record& record);

}  // namespace othello::view
