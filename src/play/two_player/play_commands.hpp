#pragma once

#include "play/two_player/board_commands.hpp"
#include "play/two_player/extras.hpp"
#include "play/two_player/games_list.hpp"
#include "support/base/unicode.hpp"
#include "support/shell/form.hpp"

/// The commands of the two-player game.
namespace two_player {

/// Throws the arbiter's objection, if it has one, as a base::Refusal that ends with the `advice`.
inline void enforce(game::MaybeObjection objection, const std::string& advice = "") {
    if (objection) throw base::Refusal(text::join({words::refusal(*objection), advice}, " "));
}

/// The commands that change the game.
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
    const auto resign = [&](auto) {
        if (play.game().outcome()) enforce(game::Objection::GameOver);
        const game::Side side = play.person();
        const auto player = words::title(play.game().scoreboard(), side);
        play.shell().confirm(tr("Resign the game for {}?", player), [&play, side] {
            play.ask([&](auto& arbiter) { return arbiter.resign(side); });
        });
    };
    return {
        {"undo (u)", tr("take back a move; redo plays it again"), undo, Basic | TakesArgument},
        {"redo (r)", tr("play it again; redo 2 plays two"), redo, TakesArgument},
        {"new", tr("start the next game, with colours swapped"), [&](auto) { play.next_game(); },
         Basic | Anywhere},
        {"resign", tr("give up this game"), resign, Basic},
        {"pause", tr("stop the clocks and hide the board"), [&](auto) { play.pause(); }, Anywhere},
        {"resume", tr("go back to the latest unfinished game"),
         [&](auto id) { play.resume(std::string(id)); }, Anywhere | TakesArgument}};
}

/// The shared options, the game's own, and those of the extras. They set and show `plan`.
template <Playable G>
shell::Options all_options(const Extras<G>& extras, game::Plan<G>& plan) {
    shell::Options options = table_options(G::about, plan);
    std::ranges::move(G::View::options(plan), std::back_inserter(options));
    for (const auto& more : extras.options)
        std::ranges::move(more(plan), std::back_inserter(options));
    return options;
}

/// Asks the arbiter for a change, and returns the answer. `draft` is the plan that `option` sets.
template <Playable G>
std::string change_option(PlayMode<G>& play, game::Plan<G>& draft, const shell::Option& option,
                          std::string_view value) {
    const game::Plan<G>& next = play.arbiter().next_plan();
    draft = next;
    try {
        option.set(value);
    } catch (const std::runtime_error& error) {
        throw base::Refusal(option.label() + ": " + text::printable(error.what()));
    }
    const auto side = side_named_by(G::about, option);
    auto wanted = side ? next : draft;
    if (side) wanted.seat_person(*side, draft.seats[*side].name);
    play.change(wanted);

    const game::Game<G>& game = play.game();
    if (side && next.player(*side) != game.player(*side) && !next.player(*side).is_unnamed())
        return text::tr("{} keeps this game. {} plays the next.", game.player(*side).name(),
                        next.player(*side).name());
    draft = game.plan();
    const auto in_this_game = option.show();
    draft = next;
    const bool waits =
        option.show() != in_this_game || (game.begun() && game.plan() != wanted && !option.at_once);
    return waits ? text::tr("Set {}: {}, from the next game.", option.label(), option.show())
                 : text::tr("Set {}: {}.", option.label(), option.show());
}

/// The options for `set` and the form. They send each change to the arbiter, and show its answer.
template <Playable G>
shell::Options prompt_options(PlayMode<G>& play) {
    const auto draft = std::make_shared<game::Plan<G>>(play.arbiter().next_plan());
    shell::Options options = all_options(play.extras(), *draft);
    for (shell::Option& option : options) {
        option.set = [&play, draft, plain = option](std::string_view value) {
            const auto answer = change_option(play, *draft, plain, value);
            play.shell().say(text::join({plain.warning ? plain.warning(value) : "", answer}, "\n"));
        };
        option.show = [&play, draft, show = option.show] {
            *draft = play.arbiter().next_plan();
            return show();
        };
    }
    shell::Option& brief = options.emplace_back(brief_option(play.shell().preferences.brief));
    brief.set = [&play, plain = brief](std::string_view value) {
        plain.set(value);
        play.shell().say(text::tr("Set {}: {}.", plain.label(), plain.show()));
    };
    return options;
}

template <Playable G>
void offer_draw(PlayMode<G>& play) {
    enforce(play.arbiter().why_no_draw());
    if (play.opponent() && play.opponent()->declines_draw())
        throw base::Refusal(text::tr("The computer is ahead, and plays on."));
    play.shell().confirm(text::tr("Do both players agree on a draw?"),
                         [&play] { play.ask([](auto& arbiter) { return arbiter.agree_draw(); }); });
}

template <Playable G>
void show_setup(PlayMode<G>& play) {
    play.note_setup_seen();
    const auto names = recent_names(play.autosave().archive());
    shell::Options options = prompt_options(play);
    for (shell::Option& option : options) {
        if (side_named_by(G::about, option)) option.suggestions = names;
    }
    show_form(play.shell(), text::tr("Setup"), options);
}

/// Answers "clock 5" with "Did you mean set clock 5?".
inline shell::Command pointer_to_set(const shell::Option& option) {
    const auto point = [name = option.label()](std::string_view value) {
        throw base::Refusal(
            text::tr("Did you mean {}?",
                     text::join({text::shown_keyword("set"), name, text::excerpt(value)}, " ")));
    };
    return {option.name, "", point, shell::Command::TakesArgument};
}

/// The commands that choose what is played, and how.
template <Playable G>
shell::Commands table_commands(PlayMode<G>& play) {
    using text::tr;
    using enum shell::Command::Trait;
    const auto setup = [&](auto) { show_setup(play); };
    const auto games = [&](auto words) {
        choose_game(play.shell(), play.autosave().archive(), words,
                    [&](const auto& id) { play.resume(id); });
    };
    const auto go = [&](auto number) {
        const auto line = play.game().line();
        play.go_to(line[parse_move_number(number, line.size() - 1)]);
    };
    shell::Commands commands{
        {"setup", tr("choose names, a clock, a match and more"), setup, Basic},
        {"set OPTION VALUE", tr("change one of those, as in set clock 5+3"),
         [&](auto line) { set_from_line(prompt_options(play), line); }},
        {"games [NAME]", tr("choose a saved game, and see the standings"), games, Basic | Anywhere},
        {"standings", tr("show who has won how often"),
         [&](auto) { show_standings(play.shell(), play.autosave().archive()); }, Anywhere},
        {"go N", tr("jump to move N"), go}};
    if constexpr (game::Cycles<G>) {
        commands.push_back({"draw", tr("agree on a draw, after a third repetition"),
                            [&](auto) { offer_draw(play); }});
    }
    // These words only name the command that was meant.
    using shell::refused_command;
    shell::append(
        commands,
        {refused_command("oops", tr("Type undo to take back a move."), Anywhere | TakesArgument),
         refused_command("rematch", tr("Type new for the next game."), Anywhere),
         refused_command("play", tr("Type a move to play it, or new for a new game."),
                         TakesArgument),
         refused_command("back", words::nothing_to_go_back_to())});
    return commands;
}

}  // namespace two_player
