#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shell {

/// A word for the prompt. One table of these feeds both the parser and the help.
struct Command {
    enum Trait : unsigned {
        TakesArgument = 1,  ///< A usage with a word in capitals implies this.
        Basic = 2,          ///< On the first page of the help.
        Anywhere = 4,       ///< Also works in the modes above its own.
    };

    /// In English, as "games [NAME]" or "undo (u)". The first word is the command's name, and
    /// keywords.cpp has its other spellings.
    std::string usage;
    std::string summary;  ///< If empty, the help leaves the command out.
    std::function<void(std::string_view argument)> run;
    unsigned traits = 0;

    std::string name() const { return usage.substr(0, usage.find(' ')); }
    bool takes_argument() const;
    std::string shown_usage() const;  ///< In the players' language.
};

using Commands = std::vector<Command>;

void append(Commands& commands, Commands more);

/// `back`, which every mode but the players' own has.
Command back_command(const std::function<void()>& leave);

/// A word that is a command elsewhere. It gets `reason` for an answer, and no line in the help.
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
