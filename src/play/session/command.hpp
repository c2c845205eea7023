#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace play {

/// A word for the prompt. One table of these feeds both the parser and the help.
struct Command {
    std::vector<std::string_view> spellings;  ///< In every language, whichever one is being spoken.
    std::string usage;                        ///< As the help shows it, such as "undo (u)".
    std::string summary;
    std::function<void(std::string_view argument)> run;
    bool takes_argument = false;
};

/// Runs the command that `line` begins with. False if it begins with none.
bool run_command(const std::vector<Command>& commands, std::string_view line);

/// A line for each command.
std::string describe(const std::vector<Command>& commands);

}  // namespace play
