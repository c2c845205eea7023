#pragma once

#include "othello/records/record.hpp"

namespace othello::records {

inline constexpr std::string_view digits = "0123456789";

/// The square that `word` begins with, as a letter and a digit. In a file, 56 is just a number.
std::optional<Square> leading_square(std::string_view word);

/// Removes a square or a pass from the front of a word such as "f5d6--c3". False if there is none.
bool take_move(std::string_view& word, Move& move);

/// Plays all the moves of a word. Whatever else is in it fails the record.
void play_word(Record& record, std::string_view word);

}  // namespace othello::records
