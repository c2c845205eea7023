#pragma once

#include "extras/records/files/formats.hpp"
#include "othello/records/record.hpp"
#include "othello/view/view.hpp"

/// Between a game at the table and a game in a record file.
namespace othello::records {

using view::Game;

/// The line that leads to `end`. A game that has no date of its own gets that of `when`.
Record record_of(const Game& game, game::NodeId end, store::Timestamp when);

/// Stands at the start, with all the moves ready to be redone.
Game game_of(const Record& record);

/// As "Result: 34-30. World Championship, 1977".
std::string caption_of(const Record& record);

/// As files::Formats has them.
std::string write_line(const Game& game, game::NodeId end, const std::string& extension);
std::string write_tree(const Game& game, game::NodeId end, const std::string& extension);

}  // namespace othello::records

namespace othello {
files::Formats<Othello> formats_of(Othello);
}
