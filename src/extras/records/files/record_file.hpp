#pragma once

#include <map>

#include "extras/records/files/losses.hpp"
#include "support/base/file_lock.hpp"
#include "support/shell/shell.hpp"

namespace files {

/// How a game is written to a file that a player names.
struct RecordWriter {
    /// Throws base::Refusal if the extension, such as ".pgn", names no format.
    std::function<std::string(const std::string& extension)> content;
    /// Throws std::runtime_error if the file that is `held` is no record.
    Losses (*compare)(std::string_view held, std::string_view written);
    std::map<std::string, std::string> caveats;  ///< What a format leaves out, by its extension.
};

/// Takes the name as it would be typed to a shell, with quotes or ~/. Asks before it overwrites,
/// and says what would be lost. With nobody to ask, it refuses to lose anything.
void save_record(shell::Shell& shell, std::string_view typed, const RecordWriter& writer);

}  // namespace files
