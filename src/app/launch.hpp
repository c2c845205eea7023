#pragma once

#include <iostream>

#include "app/command_line.hpp"
#include "app/sitting.hpp"
#include "terminal/process.hpp"

namespace app {

/// What both programs take from their command lines, apart from a game's options.
struct Wishes {
    bool plain = false;
    bool ascii = false;
    std::string moves;
    std::optional<std::uint64_t> seed;
    std::string saved_id;
    int depth = 0;
    std::optional<int> threads;
    std::vector<std::string> files;
    std::optional<std::size_t> game_number;
    analysis::Limits limits{.lines = analysis::unlimited};
    bool list = false;
    std::string name;
    std::string wanted_words;

    game::Random random() const { return game::Random(seed.value_or(std::random_device()())); }

    Flag moves_flag();
    std::vector<Flag> program_flags();
    Flag id_argument();
    Flag depth_argument();
    Flag threads_flag();
    Flag file_argument(const std::string& help, int most = 1);
    Flag game_flag();
    Flag find_flag();
    Flag find_argument();
    std::vector<Flag> analyze_flags();
    std::vector<Flag> puzzle_flags();
};

/// A flag that keeps its value as it is, and one that reads a number.
Flag text_flag(shell::Field field, std::string& value);
Flag number_flag(shell::Field field, std::uint64_t least, std::uint64_t most,
                 const std::function<void(std::uint64_t)>& take);

Flag& flag_named(std::vector<Flag>& flags, std::string_view name);

/// Runs the full screen if it is wanted and possible, and otherwise plain mode. Then it prints what
/// is to stay in the scrollback. `open` is called once the shell knows which it is.
void run_shell(shell::Shell& shell, terminal::Process& process, const Wishes& wishes,
               const std::function<void()>& open);

/// From a command line to a sitting at one of the games.
template <modes::Playable G>
struct Launcher : Wishes {
    game::Plan<G> plan;

    /// Adds what only this game has to each sitting.
    void (*furnish)(Sitting<G>&) = nullptr;

    /// One for each of the game's options, and then those of any game.
    std::vector<Flag> flags() {
        std::vector<Flag> all;
        for (const auto& option : G::View::options()) {
            all.push_back(
                {option.field, [this, option](const auto& value) { option.parse(value)(plan); }});
        }
        flag_named(all, "clock").most = 2;

        flag_named(all, "level").needs = {"computer"};
        all.push_back(moves_flag());
        std::ranges::move(program_flags(), std::back_inserter(all));
        const auto [first, second] = G::side_words();
        for (Flag& flag : all)
            flag.basic = shell::is_one_of(flag.field.name,
                                          {first, second, "clock", "match", "fair", "deck", "marks",
                                           "handicap", "computer", "level", "plain", "ascii"});
        return all;
    }

    /// The game that the options describe, with --moves played.
    game::Game<G> starting_game(game::Random& generator) const try {
        if (!plan.note.empty()) std::cerr << plan.note << '\n';
        auto game = game::Game<G>::begin(plan, generator);
        if (text::trim(moves).empty()) return game;
        const auto paste = G::View::read_paste(moves, game, true);
        if (paste && !paste->note.empty()) std::cerr << paste->note << '\n';
        if (!paste || !paste->other) {
            game.give(paste ? paste->moves : G::parse(game.state(), moves));
            return game;
        }
        const auto& other = *paste->other;
        if (G::save(game.setup) != G::save(game::Game<G>::begin({}, generator).setup))
            throw base::Refusal(text::tr("They do not go on from this start."));
        return game::Game<G>::begin({plan, other.setup}, generator, other.tree.moves_to(other.end));
    } catch (const base::Refusal& refusal) {
        throw std::runtime_error(std::string("--moves: ") + refusal.what());
    }

    /// `open` may put more on the table before the first frame.
    int sit_down(const std::function<void(Sitting<G>&)>& open) const {
        auto generator = random();
        auto game = starting_game(generator);
        const bool interactive = terminal::input_is_terminal();
        terminal::Process process;
        Sitting<G> sitting({G::View::title, G::View::smallest_window, interactive, false,
                            [&] { process.wake(); }, G::View::lines_in_piece},
                           std::move(game), {archive(), interactive}, generator,
                           make_coach(G(), threads));
        if (furnish) furnish(sitting);
        run_shell(sitting.shell, process, *this, [&] { open(sitting); });
        return 0;
    }

    int play() const { return sit_down(&Sitting<G>::greet); }

    std::vector<Subcommand> table_subcommands() {
        return {
            {"resume",
             text::tr("Go on with the latest unfinished game, or that one"),
             {"plain", "ascii", "brief", "seed"},
             {id_argument()},
             [this] { return sit_down([&](auto& sitting) { sitting.play.resume(saved_id); }); }},
            {"games",
             text::tr("List the saved games and the standings"),
             {"plain", "ascii"},
             {find_argument()},
             [this] { return modes::print_games(archive(), wanted_words); }},
            {"learn",
             text::tr("Take a few short lessons"),
             {"plain", "ascii", "brief"},
             {},
             [this] { return sit_down([](auto& sitting) { sitting.learn(); }); }}};
    }

    static store::Archive archive() { return store::Archive::of_user(store::kind_of<G>()); }
};

}  // namespace app
