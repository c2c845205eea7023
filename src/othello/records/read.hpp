#pragma once

#include "othello/records/record.hpp"

namespace othello::records {

using Listener = pgn::Listener<Record>;

/// Thrown for a text that holds nothing like a game or a position.
struct NothingFound : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The one reader of games and positions, in any format or mix of them: for files, pastes and
/// options alike. The texts of the records come out printable. WTHOR's names are looked for beside
/// `path`, if there is one. A fault of the whole text is thrown as std::runtime_error.
/// Moves that come with no position are played from `start`.
void read_records(std::string_view content, const std::string& path, const Listener& listener,
                  const Position& start = {});

/// The number of leading `lines` that make up one diagram or PGN game, or 1 if they are neither.
std::size_t lines_in_piece(std::span<const std::string> lines);

}  // namespace othello::records
