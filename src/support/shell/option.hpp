#pragma once

#include <functional>
#include <vector>

#include "support/base/translate.hpp"

namespace shell {

/// Something that can be set. The same table feeds the command line, --help, `set` and the form.
struct Option {
    static constexpr int any_number = 1 << 29;

    std::string name;  ///< As "clock". The name of an argument, such as FILE, is in capitals.
    std::string placeholder;  ///< As "MIN". Empty for a switch, which is set to "yes" or "no".
    std::string help;

    /// Throws base::Refusal for a value of the wrong form, and another std::runtime_error for bad
    /// data, such as a file that cannot be read.
    std::function<void(std::string_view value)> set;
    std::function<std::string()> show;
    std::vector<std::string> choices;  ///< For the arrows and completion. Others may be typed.

    /// Says what had to be assumed to read a value, if anything.
    std::string (*warning)(std::string_view value) = nullptr;

    // At the prompt.
    bool in_form = true;   ///< If not, few players need it, and only `set` offers it.
    bool at_once = false;  ///< It takes effect in the middle of a game.
    std::vector<std::string> suggestions;  ///< Like choices, but set only when the row is left.

    // On the command line.
    bool basic = false;  ///< It is on the first page of --help.
    bool required = false;
    int most = 1;  ///< How often it may be given. A flag's values are joined by a slash.
    std::vector<std::string> excludes;
    std::vector<std::string> needs;

    std::string label() const { return text::shown_keyword(name); }
    bool is_argument() const { return name[0] < 'a'; }
    bool is_switch() const { return placeholder.empty() && !is_argument(); }
    std::string spelling() const { return (is_argument() ? "" : "--") + name; }
};

using Options = std::vector<Option>;

}  // namespace shell
