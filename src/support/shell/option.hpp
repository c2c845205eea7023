#pragma once

#include <functional>
#include <vector>

#include "support/base/translate.hpp"

namespace shell {

/// A setting. The command line, --help, `set` and the form all read the same table of options.
struct Option {
    static constexpr int any_number = 1 << 29;

    std::string name;  ///< As "clock". The name of an argument, such as FILE, is in capitals.
    std::string placeholder;  ///< The value's name, as "MIN". Empty for a yes-or-no switch.
    std::string help;

    /// Sets the option. Throws base::Refusal for a value of the wrong form, and another
    /// std::runtime_error for bad data, such as a file that cannot be read.
    std::function<void(std::string_view value)> set;
    std::function<std::string()> show;
    std::vector<std::string> choices;  ///< Values for the arrows and completion; not a limit.

    /// Says what had to be assumed to read a value, if anything.
    std::string (*warning)(std::string_view value) = nullptr;

    // At the prompt.
    bool in_form = true;   ///< Whether the form shows the option. `set` always offers it.
    bool at_once = false;  ///< Whether a change takes effect in the middle of a game.
    std::vector<std::string> suggestions;  ///< Like choices, but set only when the row is left.

    // On the command line.
    bool basic = false;  ///< Whether the option is on the first page of --help.
    bool required = false;
    int most = 1;  ///< How often the option may be given. A flag's values are joined by "/".
    std::vector<std::string> excludes;
    std::vector<std::string> needs;

    std::string label() const { return text::shown_keyword(name); }
    bool is_argument() const { return name[0] < 'a'; }
    bool is_switch() const { return placeholder.empty() && !is_argument(); }
    std::string spelling() const { return (is_argument() ? "" : "--") + name; }
};

using Options = std::vector<Option>;

}  // namespace shell
