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

/// A whole board, perhaps with the side as one more cell; or an attempt at one, of any length.
/// It may be a FEN, or as GGS has it: "[8 -------- ... *]".
std::optional<Cells> board_on(std::string_view line);

/// The cells from a1 of the first field of a FEN, which has row 8 first. A ? stands for a fault.
std::string fen_cells(std::string_view rows);

/// One row of a diagram, with or without its number.
std::optional<Cells> row_on(std::string_view line);

/// The letters above a diagram, or a rule between its rows.
bool is_diagram_frame(std::string_view line);

/// The side that a line says is to move: "O", "White to move", "Ana (Black) to play".
std::optional<Color> side_on(std::string_view line);

}  // namespace othello::records
