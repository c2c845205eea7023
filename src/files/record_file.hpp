#pragma once

#include <map>

#include "base/file_lock.hpp"
#include "shell/shell.hpp"

namespace files {

/// How a game is written to a file that a player names.
struct RecordWriter {
    /// Throws base::Refusal if the extension, such as ".pgn", names no format.
    std::function<std::string(const std::string& extension)> content;
    std::size_t (*count_games)(std::string_view content);
    std::map<std::string, std::string> caveats;  ///< What a format leaves out, by its extension.
};

/// Takes the name as it would be typed to a shell, with quotes or ~/. Asks before it overwrites.
void save_record(shell::Shell& shell, std::string_view typed, const RecordWriter& writer);

}  // namespace files
