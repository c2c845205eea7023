#pragma once

#include "extras/records/files/formats.hpp"
#include "onitama/records/reading.hpp"

namespace onitama::records {

/// As files::Formats has them.
std::string write_line(const TableGame& game, game::NodeId end, const std::string& extension);
std::string write_tree(const TableGame& game, game::NodeId end, const std::string& extension);

}  // namespace onitama::records

namespace onitama {
files::Formats<Onitama> formats_of(Onitama);
}
