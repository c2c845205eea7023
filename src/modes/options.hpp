#pragma once

#include <functional>

#include "game/game.hpp"
#include "shell/form.hpp"

namespace modes {

/// One way to set up a game. One table of these feeds the flags, `set` and the form.
template <class Target>
struct Option {
    using Change = std::function<void(Target&)>;

    shell::Field field;

    /// Throws base::Refusal for a value of the wrong form. It, or the change, throws another
    /// std::runtime_error for bad data, such as a file that cannot be read.
    std::function<Change(std::string_view value)> parse;
    std::function<std::string(const Target&)> show;
    bool at_once = false;  ///< It applies in mid-game too.

    template <std::derived_from<Target> Whole>
    Option<Whole> of() const {
        return {field, parse, show, at_once};
    }
};

template <game::Rules G>
using Options = std::vector<Option<game::Plan<G>>>;

/// What a game calls its sides: as options spell them, and as players read them.
struct SideNames {
    game::PerSide<std::string> words;
    game::PerSide<std::string> colors;
};

/// The options that both games have: the names, clock, match and fair.
std::vector<Option<game::Terms>> table_options(const SideNames& sides);
Option<game::Terms> brief_option();
Option<game::Terms> marks_option(const SideNames& sides);
std::vector<Option<game::Terms>> computer_options(const SideNames& sides);

template <game::Rules G>
void add_options(Options<G>& options, const std::vector<Option<game::Terms>>& more) {
    for (const auto& option : more) options.push_back(option.template of<game::Plan<G>>());
}

/// These read a value, or throw base::Refusal. The first gives the place among the choices.
std::size_t parse_choice(std::string_view value, const std::vector<std::string>& choices);
std::uint64_t parse_number(std::string_view value, std::uint64_t least, std::uint64_t most);

/// Whether `value` turns an option off, and how one that is off is shown.
bool is_none(std::string_view value);
std::string none();

}  // namespace modes
