#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shell {

/// A command for the prompt. The parser and the help read the same table of commands.
struct Command {
    enum Trait : unsigned {
        TakesArgument = 1,  ///< A usage with a word in capitals implies this.
        Basic = 2,          ///< The command is on the first page of the help.
        Anywhere = 4,       ///< The command also works in the modes above its own.
    };

    /// The usage in English, as "games [NAME]" or "undo (u)". The first word is the command's name,
    /// and keywords.cpp has its other spellings.
    std::string usage;
    std::string summary;  ///< The help text. If empty, the help leaves the command out.
    std::function<void(std::string_view argument)> run;
    unsigned traits = 0;

    std::string name() const { return usage.substr(0, usage.find(' ')); }
    bool takes_argument() const;
    std::string shown_usage() const;  ///< The usage in the players' language.
};

using Commands = std::vector<Command>;

void append(Commands& commands, Commands more);

/// Makes the `back` command, which every mode but the two-player game has.
Command back_command(const std::function<void()>& leave);

/// A command that works only in other modes. Here it answers with `reason`, and is not in the help.
Command refused_command(std::string name, const std::string& reason, unsigned traits = 0);

bool begins_command(const Commands& commands, std::string_view line);

/// Runs the first command that `line` begins with, if any.
void run_command(const Commands& commands, std::string_view line);

/// A line for each command, or for the basic ones alone.
std::string describe(const Commands& commands, bool all);

/// "Did you mean undo?", if the first word of `line` is close to a command.
std::string suggestion(const Commands& commands, std::string_view line);

/// Whether `line` is one of `words`, in any case.
bool is_one_of(std::string_view line, std::initializer_list<std::string_view> words);

}  // namespace shell
