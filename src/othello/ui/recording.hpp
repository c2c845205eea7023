#pragma once

#include "othello/records/record.hpp"
#include "play/saves/save_format.hpp"

/// Between a game at the table and a game in a record file.
namespace othello::ui {

/// The moves played so far.
records::Record record_of(const play::Contest& contest, play::Timestamp when);

/// Stands at the start, with all the moves ready to be redone.
play::Contest contest_of(const records::Record& record);

/// As "Result: 34-30. World Championship, 1977".
std::string caption_of(const records::Record& record);

}  // namespace othello::ui
