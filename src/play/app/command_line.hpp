#pragma once

#include <functional>

#include "support/shell/option.hpp"

namespace app {

using shell::Option;
using shell::Options;

struct Subcommand {
    std::string name;
    std::string summary;
    std::vector<std::string> takes;  ///< The names of the program's flags that it takes too.
    Options flags;
    std::function<int()> run;

    /// Its other name, which is understood whatever the language. Empty if it has none.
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

}  // namespace app
