#pragma once

#include "othello/records/record.hpp"

namespace othello::records {

struct Turn {
    Color color;
    Move move;
};

/// The moves with their colours, and the passes between them.
std::vector<Turn> turns_of(Position position, std::span<const Square> moves);

enum class Format { Transcript, Pgn, Ggf, Sgf };

/// The format with this name or extension, in upper or lower case.
std::optional<Format> format_named(std::string_view name);

/// The text of one game in `format`. Another game may be appended to it.
std::string write_record(const Record& record, Format format);

/// What a record may have beside its moves.
enum class Detail { Names, Result, Clocks, Overtime, Tags, Comments, Marks, Values, Variations };

/// The details of a record that the format cannot hold. A detail may be listed several times.
std::vector<Detail> left_out(const Record& record, Format format);

}  // namespace othello::records
