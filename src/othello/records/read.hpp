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
};

/// Reads every game, in whichever format the content has. The texts of the records come out
/// printable. WTHOR's names are looked for beside `path`, if there is one. A fault of the whole
/// file is thrown as std::runtime_error.
void read_records(std::string_view content, const std::string& path, const Listener& listener);

}  // namespace othello::records
