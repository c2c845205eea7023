#pragma once

#include <iostream>

#include "play/app/command_line.hpp"
#include "play/two_player/play.hpp"

namespace app {

/// What the two-player game takes from its command line, apart from a game's options.
struct Arguments {
    bool plain = false;
    bool ascii = false;
    bool brief = false;
    std::string moves;
    std::optional<std::uint64_t> seed;
    std::string saved_id;
    std::string wanted_words;

    game::Random random() const { return game::Random(seed.value_or(std::random_device()())); }

    Options program_flags();
};

// These say where an option's value goes.

using Setter = decltype(Option::set);
Setter keep_in(std::string& text);
Setter switch_on(bool& flag);

template <std::uint64_t Least, std::uint64_t Most, class Number>
Setter number_in(Number& number) {
    return [&number](auto value) { number = two_player::parse_number(value, Least, Most); };
}

/// Runs the full screen if it is wanted and possible, and otherwise plain mode. `open` is called
/// once that choice is made. At the end it prints what is to stay in the scrollback.
void run_shell(shell::Shell& shell, terminal::Process& process, const Arguments& arguments,
               const std::function<void()>& open);

template <two_player::Playable G>
shell::Surroundings surroundings_of(const two_player::Extras<G>& extras, bool interactive,
                                    const std::function<void()>& wake) {
    return {.title = text::upper(G::about.name),
            .smallest_window = {G::about.least_columns, 14},
            .interactive = interactive,
            .wake = wake,
            .lines_in_piece = extras.lines_in_piece};
}

/// Starts the game that a command line describes.
template <two_player::Playable G>
struct Launcher : Arguments {
    /// The extras must outlive the launcher.
    explicit Launcher(const two_player::Extras<G>& with) : extras(with) {}

    const two_player::Extras<G>& extras;
    game::Plan<G> plan;

    /// The game's options, and then the flags that say how the program is to run.
    Options flags() {
        Options all = two_player::all_options(extras, plan);
        std::ranges::move(program_flags(), std::back_inserter(all));
        for (Option& flag : all) {
            flag.basic =
                two_player::side_named_by(G::about, flag) ||
                shell::is_one_of(flag.name, {"clock", "match", "fair", "deck", "marks", "handicap",
                                             "computer", "level", "plain", "ascii"});
            if (flag.name == "clock") flag.most = 2;
            if (flag.name == "level") flag.needs = {"computer"};
        }
        return all;
    }

    std::vector<Subcommand> saved_game_subcommands() {
        using text::tr;
        const Option id{"ID", "", tr("As games lists it"), keep_in(saved_id)};
        const Option words{.name = "WORDS",
                           .help = tr("List only the games that have these words"),
                           .set = [this](auto word) { wanted_words.append(word) += ' '; },
                           .most = Option::any_number};
        const auto resume = [this] { return run([this](auto& play) { play.resume(saved_id); }); };
        const auto games = [this] { return two_player::print_games(archive(), wanted_words); };
        return {{"resume",
                 tr("Go on with the latest unfinished game, or that one"),
                 {"plain", "ascii", "brief", "seed"},
                 {id},
                 resume},
                {"games",
                 tr("List the saved games and the standings"),
                 {"plain", "ascii"},
                 {words},
                 games}};
    }

    /// Starts a new game, and mentions an unfinished one that could be resumed instead.
    int play() const { return run(two_player::mention_unfinished_game<G>); }

    /// Runs the program. `open` is called before the first frame, and may push other modes.
    int run(const std::function<void(two_player::PlayMode<G>&)>& open) const {
        terminal::Process process;
        shell::Shell shell(
            surroundings_of(extras, terminal::input_is_terminal(), [&] { process.wake(); }));
        auto& play = begin_play(shell, archive());
        run_shell(shell, process, *this, [&] { open(play); });
        return 0;
    }

    /// Puts the game that the options describe at the bottom of the shell's stack.
    two_player::PlayMode<G>& begin_play(shell::Shell& shell, const store::Archive& saves) const {
        const bool interactive = shell.surroundings.interactive;
        game::Chance<G> chance{random(), extras.balanced_opening};
        if (interactive && extras.fitting_level)
            chance.fitting_level = std::bind_front(extras.fitting_level, saves);
        auto arbiter = begin(chance);
        shell.preferences.brief = brief;
        return shell.push<two_player::PlayMode<G>>(
            std::move(arbiter), chance, store::Autosave(saves, shell.writer, interactive), extras);
    }

    /// The game that the options describe, with --moves played.
    game::Game<G> starting_game() const {
        game::Chance<G> chance{random(), extras.balanced_opening};
        return begin(chance).game();
    }

    store::Archive archive() const {
        return store::Archive::of_user(store::kind_of<G>(extras.opening_name));
    }

private:
    game::Arbiter<G> begin(game::Chance<G>& chance) const try {
        game::Arbiter<G> arbiter(plan, chance);
        if (text::trim(moves).empty()) return arbiter;
        const auto& game = arbiter.game();
        const auto paste = extras.read_paste ? extras.read_paste(moves, game, true) : std::nullopt;
        if (!paste) return {game.plan(), chance, G::parse(game.state(), moves)};
        if (!paste->note.empty()) std::cerr << paste->note << '\n';
        if (!paste->other) return {game.plan(), chance, paste->moves};
        const bool start_given = plan.setup != typename G::Setup{} && plan.setup == game.setup;
        if (start_given && plan.setup != paste->other->setup)
            throw base::Refusal(text::tr("They do not go on from this start."));
        return {paste->other->plan_under(plan), chance, paste->other->chosen_moves()};
    } catch (const base::Refusal& refusal) {
        throw std::runtime_error(std::string("--moves: ") + refusal.what());
    }
};

}  // namespace app
