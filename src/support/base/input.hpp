#pragma once

#include <string>

namespace text {

/// Reads all of a file, or of standard input for "-". A file over `max_mebibytes` is refused
/// unread. Throws std::runtime_error with the cause, but without the file's name.
std::string read_input(const std::string& path, std::size_t max_mebibytes);

/// Reads a path as a shell would: without its quotes, and with ~/ expanded.
std::string typed_path(std::string_view typed);

/// The name for `path` in a message, where "-" is standard input.
std::string input_name(const std::string& path);

}  // namespace text
