#pragma once

#include "othello/records/record.hpp"

namespace othello::records {

enum class Format { Transcript, Pgn, Ggf, Sgf };

/// Takes a format's name or its extension, in any case.
std::optional<Format> format_named(std::string_view name);

/// One game, ready to be followed by another.
std::string write_record(const Record& record, Format format);

/// What a record may have beside its moves.
enum class Detail { Names, Result, Clocks, Overtime, Tags, Comments, Marks, Values, Variations };

/// The details of a record that the format has no place for. One may be listed several times.
std::vector<Detail> left_out(const Record& record, Format format);

}  // namespace othello::records
