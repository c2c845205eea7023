#pragma once

#include "play/game/game.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/shell/option.hpp"
#include "support/shell/shell.hpp"

/// The ways to set up a game. Each option sets and shows the terms that it was made for, which must
/// outlive it.
namespace two_player {

/// The colours' names in the players' language.
template <game::Rules G>
game::PerSide<std::string> colors() {
    return {text::translation(G::about.colors.first), text::translation(G::about.colors.second)};
}

/// The options that both games have: the names, clock, match and fair.
shell::Options table_options(const game::About& about, game::Terms& terms);
shell::Option marks_option(const game::About& about, game::Terms& terms);
shell::Option threats_option(game::Terms& terms);
shell::Option brief_option(bool& brief);

/// The side whose player this option names, if it names one.
std::optional<game::Side> side_named_by(const game::About& about, const shell::Option& option);

// These read a value, or throw base::Refusal.

/// Returns the value's place among the choices.
std::size_t parse_choice(std::string_view value, const std::vector<std::string>& choices);
std::uint64_t parse_number(std::string_view value, std::uint64_t least, std::uint64_t most);

/// Whether `value` turns an option off.
bool is_none(std::string_view value);

/// How an option that is off is shown.
std::string none();

}  // namespace two_player
