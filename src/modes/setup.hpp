#pragma once

#include "base/unicode.hpp"
#include "modes/options.hpp"
#include "modes/play.hpp"

/// `set` and `setup`: a game's options, changed without leaving it.
namespace modes {

template <Playable G>
void set_option(shell::Shell& shell, PlayMode<G>& play, const Option<game::Plan<G>>& option,
                std::string_view value) try {
    const auto change = option.parse(value);
    if (option.at_once) play.change_now(change);
    const bool now = option.at_once || play.change_terms(change);
    game::Plan<G> probe = play.game();
    probe.note.clear();
    change(probe);
    const auto shown = option.show(play.with_changes(play.game()));
    shell.say(now ? text::tr("Set {}: {}.", option.field.label(), shown)
                  : text::tr("Set {}: {}, from the next game.", option.field.label(), shown));
    shell.say(text::join({probe.note, shell.reply().text}, "\n"));
} catch (const std::runtime_error& error) {
    throw base::Refusal(option.field.label() + ": " + text::printable(error.what()));
}

template <Playable G>
shell::Commands setup_commands(shell::Shell& shell, PlayMode<G>& play, const Options<G>& options) {
    using text::tr;
    std::vector<shell::Entry> entries;
    for (const auto& option : options) {
        entries.push_back(
            {option.field, [&] { return option.show(play.with_changes(play.game())); },
             [&](std::string_view value) { set_option(shell, play, option, value); }});
    }
    return {{{"setup", "configurar"},
             tr("setup"),
             tr("choose names, a clock, a match and more"),
             [&shell, entries](auto) { show_form(shell, tr("Setup"), entries); },
             shell::Command::Basic},
            {{"set", "definir"},
             tr("set OPTION VALUE"),
             tr("change one of those, as in set clock 5+3"),
             [entries](auto line) { set_entry(entries, line); },
             shell::Command::TakesArgument}};
}

}  // namespace modes
