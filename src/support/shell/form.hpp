#pragma once

#include "support/shell/option.hpp"
#include "support/shell/shell.hpp"

namespace shell {

/// Lets the players fill in the options. Plain mode lists them.
void show_form(Shell& shell, const std::string& title, Options options);

/// Sets one option from a line such as "clock 5+3". Throws base::Refusal.
void set_from_line(const Options& options, std::string_view line);

}  // namespace shell
