#pragma once

#include "play/app/command_line.hpp"

/// What is made from a program's table of flags and subcommands, for people and for shells.
namespace app {

/// The first page of the help, or `all` of it.
std::string help(const Program& program, bool all);
std::string help(const Program& program, const Subcommand& subcommand);

std::string bash_completion(const Program& program);
std::string zsh_completion(const Program& program);

/// A subcommand's own flags, and the program's flags that it takes.
Options flags_of(const Program& program, const Subcommand& subcommand);

}  // namespace app
