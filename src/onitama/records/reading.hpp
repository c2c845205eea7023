#pragma once

#include "onitama/view/view.hpp"

/// Reads what `save` and `export` write, and what `position` and leaving print. Each game stands at
/// its end.
namespace onitama::records {

using view::TableGame;

inline constexpr std::size_t max_record_mebibytes = 16;

/// Throws std::runtime_error, with the line and the cause.
std::vector<TableGame> read_games(std::string_view content);

/// The game on a line such as "onitama --cards ... --moves ...", or of a deal and then its moves.
/// Nothing if the text has no such line. The `dealer` serves unless the line names a deck.
std::optional<TableGame> read_replay(std::string_view content, Dealer dealer);

}  // namespace onitama::records
