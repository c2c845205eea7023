#pragma once

#include <functional>

#include "othello/records/record.hpp"

namespace othello::records {

inline constexpr std::size_t max_file_mebibytes = 256;

/// Where games go as they are read, so that only one is in memory at a time.
struct Listener {
    /// Also gets the games that have a problem. `unread` counts the bytes still to come.
    std::function<void(Record& record, std::size_t unread)> game;
    std::function<void(const std::string& message)> warning = [](const std::string&) {};

    Position start;             ///< Of moves that come with no position.
    bool wants_titles = false;  ///< Every line of mere text gets a warning.
    bool wants_annotations = false;
};

/// Thrown for a text that holds nothing like a game or a position.
struct NothingFound : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The one reader of games and positions, in any format or mix of them: for files, pastes and
/// options alike. The texts of the records come out printable. WTHOR's names are looked for beside
/// `path`, if there is one. A fault of the whole text is thrown as std::runtime_error.
void read_records(std::string_view content, const std::string& path, const Listener& listener);

/// How many of the first `lines` are one diagram or one PGN game. Otherwise 1.
std::size_t lines_in_piece(std::span<const std::string> lines);

}  // namespace othello::records
