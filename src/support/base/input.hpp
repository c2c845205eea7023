#pragma once

#include <string>

namespace text {

/// All of a file, or of standard input for "-". Throws std::runtime_error with the cause, which
/// does not name the file. One over the limit is refused unread.
std::string read_input(const std::string& path, std::size_t max_mebibytes);

/// Reads a path as a shell would: without its quotes, and with ~/ expanded.
std::string typed_path(std::string_view typed);

/// The name for `path` in a message, where "-" is standard input.
std::string input_name(const std::string& path);

}  // namespace text
