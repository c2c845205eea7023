#pragma once

#include "support/base/keywords.hpp"
#include "support/shell/shell.hpp"

namespace shell {

/// Something that can be set, as a form and --help describe it.
struct Field {
    std::string name;
    std::string placeholder;  ///< As "NAME". Empty for a plain yes or no.
    std::string help;
    std::vector<std::string> choices;  ///< For the arrows. Other values may be typed.
    bool in_form = true;               ///< If not, few need it, and only `set` offers it.

    std::string label() const { return text::shown_keyword(name); }
};

struct Entry {
    Field field;
    std::function<std::string()> value;
    std::function<void(std::string_view)> set;  ///< Throws base::Refusal.

    /// Values that the arrows offer. Unlike a field's choices, one is set only when the row is
    /// left.
    std::vector<std::string> suggestions;
};

/// Lets the players fill in `entries`. Plain mode lists them.
void show_form(Shell& shell, const std::string& title, std::vector<Entry> entries);

/// Sets one of them from a line such as "clock 5+3". Throws base::Refusal.
void set_entry(const std::vector<Entry>& entries, std::string_view line);

}  // namespace shell
