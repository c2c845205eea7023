#pragma once

#include <string>

namespace text {

/// All of a file, or of standard input for "-". Throws std::runtime_error with the cause, which
/// does not name the file. One over the limit is refused unread.
std::string read_input(const std::string& path, std::size_t max_mebibytes);

/// A file's name as it would be typed to a shell, with quotes or ~/.
std::string typed_path(std::string_view typed);

/// How to call `path` in a message.
std::string input_name(const std::string& path);

}  // namespace text
