#pragma once

#include "onitama/view/view.hpp"

/// Reads what `save` writes. Each game stands at its end.
namespace onitama::view {

inline constexpr std::size_t max_record_mebibytes = 16;

/// Throws std::runtime_error, with the line and the cause.
std::vector<TableGame> read_games(std::string_view content);

/// Throws base::Refusal.
TableGame read_one_game(std::string_view text);

}  // namespace onitama::view
