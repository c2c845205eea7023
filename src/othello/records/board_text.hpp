#pragma once

#include <optional>
#include <string>

#include "othello/position.hpp"

/// Boards as people write them: X and O, B and W, or round discs; on one line or on eight.
namespace othello::records {

/// The cells at the front of a normalised line, as X, O and -, and the text after them.
struct Cells {
    std::string cells;
    std::string_view rest;
};

/// The board on a line, as cells, a FEN or GGS's "[8 -------- ... *]". The side to move may be one
/// more cell. A mistyped board is returned too, whatever its length.
std::optional<Cells> board_on(std::string_view line);

/// Converts a FEN's board, which has row 8 first, to cells from a1. A ? stands for a fault.
std::string fen_cells(std::string_view rows);

/// One row of a diagram, with or without its number.
std::optional<Cells> row_on(std::string_view line);

/// Whether `line` is the column letters above a diagram, or a ruled line between its rows.
bool is_diagram_frame(std::string_view line);

/// The side that a line says is to move: "O", "White to move", "Ana (Black) to play".
std::optional<Color> side_on(std::string_view line);

}  // namespace othello::records
