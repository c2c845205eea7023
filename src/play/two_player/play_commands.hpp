#pragma once

#include "play/two_player/extras.hpp"
#include "play/two_player/games_list.hpp"
#include "support/base/unicode.hpp"

/// The words for the two-player game's prompt.
namespace two_player {

/// Throws a refusal as base::Refusal, in words, followed by the `advice`.
void enforce(game::MaybeObjection objection, const std::string& advice = "");

/// What people type for a command that has another name.
shell::Commands pointers_to_commands();

template <Playable G>
void resign(PlayMode<G>& play) {
    if (play.game().outcome()) enforce(game::Objection::GameOver);
    const game::Side side = play.person();
    const auto player = words::title(play.game().scoreboard(), side);
    play.shell().confirm(text::tr("Resign the game for {}?", player), [&play, side] {
        play.ask([&](auto& arbiter) { return arbiter.resign(side); });
    });
}

template <Playable G>
void offer_draw(PlayMode<G>& play) {
    enforce(play.arbiter().why_no_draw());
    if (play.opponent() && play.opponent()->declines_draw())
        throw base::Refusal(text::tr("The computer is ahead, and plays on."));
    play.shell().confirm(text::tr("Do both players agree on a draw?"),
                         [&play] { play.ask([](auto& arbiter) { return arbiter.agree_draw(); }); });
}

/// Those that change the game.
template <Playable G>
shell::Commands play_commands(PlayMode<G>& play) {
    using text::tr;
    using enum shell::Command::Trait;
    const auto undo = [&](auto count) {
        play.ask([&](auto& arbiter) { return arbiter.undo(parse_count(count)); });
    };
    const auto redo = [&](auto count) {
        play.ask([&](auto& arbiter) { return arbiter.redo(parse_count(count)); });
    };
    auto redo_command = shell::redo_command(tr("play it again; redo 2 plays two"), redo);
    redo_command.traits &= ~Basic;
    return {shell::undo_command(tr("take back a move; redo plays it again"), undo),
            redo_command,
            {{"new", "novo", "nova"},
             tr("new"),
             tr("start the next game, with colours swapped"),
             [&](auto) { play.next_game(); },
             Basic | Anywhere},
            {{"resign", "giveup", "desistir", "abandonar"},
             tr("resign"),
             tr("give up this game"),
             [&](auto) { resign(play); },
             Basic},
            {{"pause", "pausar", "pausa"},
             tr("pause"),
             tr("stop the clocks and hide the board"),
             [&](auto) { play.pause(); },
             Anywhere},
            {{"resume", "continuar", "retomar"},
             tr("resume"),
             tr("go back to the latest unfinished game"),
             [&](auto id) { play.resume(std::string(id)); },
             Anywhere | TakesArgument}};
}

/// The shared options, the game's own, and those of the extras.
template <Playable G>
Options<G> all_options(const Extras<G>& extras) {
    Options<G> options = for_plan<G>(table_options(side_names<G>()));
    std::ranges::move(G::View::options(), std::back_inserter(options));
    std::ranges::copy(extras.options, std::back_inserter(options));
    return options;
}

/// At the prompt a person may take the computer's side, or change sides with the other player.
template <Playable G>
void seat_person(PlayMode<G>& play, game::Side side, const std::string& name) {
    auto wanted = play.arbiter().next_plan();
    wanted.seat_person(side, name);
    play.change(wanted);
}

template <Playable G>
void set_option(PlayMode<G>& play, const Option<game::Plan<G>>& option, std::string_view value) {
    auto wanted = play.arbiter().next_plan();
    try {
        option.set(wanted, value);
    } catch (const std::runtime_error& error) {
        throw base::Refusal(option.field.label() + ": " + text::printable(error.what()));
    }
    if (const auto side = option.seat) {
        seat_person(play, *side, wanted.seats[*side].name);
        const game::Player next = play.arbiter().next_plan().player(*side);
        if (next != play.game().player(*side) && !next.is_unnamed())
            return play.shell().say(words::newcomer(play.game().scoreboard(), *side, next));
    } else {
        play.change(wanted);
    }
    const auto shown = option.show(play.arbiter().next_plan());
    const bool waits = shown != option.show(play.game()) ||
                       (play.game().begun() && play.game().plan() != wanted && !option.at_once);
    const auto done = waits
                          ? text::tr("Set {}: {}, from the next game.", option.field.label(), shown)
                          : text::tr("Set {}: {}.", option.field.label(), shown);
    play.shell().say(text::join({option.warning ? option.warning(value) : "", done}, "\n"));
}

template <Playable G>
std::vector<shell::Entry> setup_entries(PlayMode<G>& play,
                                        const std::vector<std::string>& names = {}) {
    std::vector<shell::Entry> entries;
    for (const auto& option : all_options(play.extras())) {
        entries.push_back({option.field,
                           [&play, option] { return option.show(play.arbiter().next_plan()); },
                           [&play, option](auto value) { set_option(play, option, value); }});
        if (option.seat) entries.back().suggestions = names;
    }
    entries.push_back(brief_entry(play.shell()));
    return entries;
}

/// An option's name alone is no command, but says what was meant.
shell::Command pointer_to_set(const shell::Field& option);

/// Those that choose what is played, and how.
template <Playable G>
shell::Commands table_commands(PlayMode<G>& play) {
    using text::tr;
    using enum shell::Command::Trait;
    const auto setup = [&](auto) {
        play.note_setup_seen();
        show_form(play.shell(), tr("Setup"),
                  setup_entries(play, recent_names(play.autosave().archive())));
    };
    const auto games = [&](auto words) {
        choose_game(play.shell(), play.autosave().archive(), words,
                    [&](const auto& id) { play.resume(id); });
    };
    const auto go = [&](auto number) {
        const auto line = play.game().line();
        play.go_to(line[parse_move_number(number, line.size() - 1)]);
    };
    shell::Commands commands{
        {{"setup", "configurar"},
         tr("setup"),
         tr("choose names, a clock, a match and more"),
         setup,
         Basic},
        {{"set", "definir"},
         tr("set OPTION VALUE"),
         tr("change one of those, as in set clock 5+3"),
         [&](auto line) { set_entry(setup_entries(play), line); },
         TakesArgument},
        {{"games", "jogos"},
         tr("games [NAME]"),
         tr("choose a saved game, and see the standings"),
         games,
         Basic | Anywhere | TakesArgument},
        {{"standings", "stats", "classificacao"},
         tr("standings"),
         tr("show who has won how often"),
         [&](auto) { show_standings(play.shell(), play.autosave().archive()); },
         Anywhere},
        {{"go", "ir"}, tr("go N"), tr("jump to move N"), go, TakesArgument}};
    if constexpr (game::Cycles<G>) {
        commands.push_back({{"draw", "empate"},
                            tr("draw"),
                            tr("agree on a draw, after a third repetition"),
                            [&](auto) { offer_draw(play); }});
    }
    shell::append(commands, pointers_to_commands());
    return commands;
}

}  // namespace two_player
