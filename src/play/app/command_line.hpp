#pragma once

#include <functional>

#include "support/shell/form.hpp"

namespace app {

/// An option such as --clock, or an argument such as FILE.
struct Flag {
    static constexpr int any_number = 1 << 29;

    shell::Field field;  ///< An argument's name is in capitals.

    /// Throws base::Refusal for bad usage, and another std::runtime_error for bad data.
    std::function<void(const std::string& value)> take;
    bool basic = false;  ///< On the first page of the help.
    bool required = false;
    int most = 1;  ///< How often it may be given. An option's values are joined by a slash.
    std::vector<std::string> excludes;
    std::vector<std::string> needs;

    bool is_argument() const { return field.name[0] < 'a'; }
    std::string spelling() const { return (is_argument() ? "" : "--") + field.name; }
};

struct Subcommand {
    std::string name;
    std::string summary;
    std::vector<std::string> takes;  ///< The program's own flags that it does not refuse.
    std::vector<Flag> flags;
    std::function<int()> run;

    /// It is taken in either language. Empty if it has only the one.
    std::string portuguese_name() const;
};

struct Program {
    std::string name;
    std::string introduction;
    std::vector<std::pair<std::string, std::string>> examples;  ///< Arguments, and what they do.
    std::vector<Flag> flags;
    std::vector<Subcommand> subcommands;
    std::function<int()> run;
};

/// Does what the command line says and returns the exit status. Whatever is thrown becomes a
/// message.
int run_program(const Program& program, int argc, char** argv);

}  // namespace app
