#pragma once

#include <functional>

#include "support/shell/option.hpp"

namespace app {

using shell::Option;
using shell::Options;

struct Subcommand {
    std::string name;
    std::string summary;
    std::vector<std::string> takes;  ///< The program's flags that this subcommand also takes.
    Options flags;
    std::function<int()> run;

    /// The subcommand's Portuguese name, which works in any language. Empty if it has none.
    std::string portuguese_name() const;
};

struct Program {
    std::string name;
    std::string introduction;
    std::vector<std::pair<std::string, std::string>> examples;  ///< Arguments, and what they do.
    Options flags;
    std::vector<Subcommand> subcommands;
    std::function<int()> run;
};

/// Does what the command line says and returns the exit status. Whatever is thrown becomes a
/// message.
int run_program(const Program& program, int argc, char** argv);

// The help and the completion scripts are made from the program's tables.

/// The first page of the help, or `all` of it.
std::string help(const Program& program, bool all);
std::string help(const Program& program, const Subcommand& subcommand);

std::string bash_completion(const Program& program);
std::string zsh_completion(const Program& program);

/// A subcommand's own flags, and the program's flags that it takes.
Options flags_of(const Program& program, const Subcommand& subcommand);

}  // namespace app
