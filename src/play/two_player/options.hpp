#pragma once

#include <functional>

#include "play/game/game.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/shell/form.hpp"

namespace two_player {

/// One way to set up a game. One table of these feeds the flags, `set` and the form.
template <class Target>
struct Option {
    shell::Field field;

    /// Throws base::Refusal for a value of the wrong form, and another std::runtime_error for bad
    /// data, such as a file that cannot be read.
    std::function<void(Target&, std::string_view value)> set;
    std::function<std::string(const Target&)> show;

    bool at_once = false;  ///< The arbiter applies it in mid-game too.

    /// What had to be assumed to read a value, for the players to be told.
    std::string (*warning)(std::string_view value) = nullptr;

    std::optional<game::Side> seat;  ///< The side whose player it names, if it does.
};

template <game::Rules G>
using Options = std::vector<Option<game::Plan<G>>>;

template <game::Rules G>
Options<G> for_plan(const std::vector<Option<game::Terms>>& shared) {
    Options<G> options;
    for (const auto& option : shared)
        options.push_back(
            {option.field, option.set, option.show, option.at_once, option.warning, option.seat});
    return options;
}

/// In the players' language.
template <game::Rules G>
game::PerSide<std::string> colors() {
    return {text::translation(G::about.colors.first), text::translation(G::about.colors.second)};
}

/// What a game calls its sides: as options spell them, and as players read them.
struct SideNames {
    game::PerSide<std::string> words;
    game::PerSide<std::string> colors;
};

template <game::Rules G>
SideNames side_names() {
    return {{text::lower(G::about.colors.first), text::lower(G::about.colors.second)}, colors<G>()};
}

/// The options that both games have: the names, clock, match and fair.
std::vector<Option<game::Terms>> table_options(const SideNames& sides);
Option<game::Terms> marks_option(const SideNames& sides);
Option<game::Terms> threats_option();

/// Which of the seats have a flag set. The field's choices are none, each colour, and perhaps both.
Option<game::Terms> seats_option(shell::Field field, bool game::Seat::* flag);

shell::Field brief_field();
shell::Entry brief_entry(shell::Shell& shell);

/// These read a value, or throw base::Refusal. The first gives the place among the choices.
std::size_t parse_choice(std::string_view value, const std::vector<std::string>& choices);
std::uint64_t parse_number(std::string_view value, std::uint64_t least, std::uint64_t most);

/// Whether `value` turns an option off, and how one that is off is shown.
bool is_none(std::string_view value);
std::string none();

}  // namespace two_player
