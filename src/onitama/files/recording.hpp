#pragma once

#include "files/formats.hpp"
#include "onitama/view/view.hpp"

/// Reads what `save` writes. Each game stands at its end.
namespace onitama::records {

using view::TableGame;

inline constexpr std::size_t max_record_mebibytes = 16;

/// Throws std::runtime_error, with the line and the cause.
std::vector<TableGame> read_games(std::string_view content);

/// As files::Formats has it.
std::string write_line(const TableGame& game, game::NodeId end, const std::string& extension);

}  // namespace onitama::records

namespace onitama {
files::Formats<Onitama> formats_of(Onitama);
}
