#include <iostream>

#include "othello/cli/library.hpp"
#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/files/recording.hpp"
#include "shell/picker.hpp"

namespace othello::cli {
namespace {

void show_game(const Launcher& launcher, PlayMode& play, const Library& library,
               std::size_t index) {
    const auto record = library.games[index];
    extras::show_record(play, launcher.studies,
                        {records::game_of(record), records::caption_of(record), library.saved_id});
}

void show_list(const Launcher& launcher, PlayMode& play, const Library& library) {
    const GameRows list(library, play.shell().surroundings.full_screen);
    extras::show_list(play.shell(),
                      {library.name, list.heading(), library.games.size(),
                       [list](std::size_t index) { return list.row(index); },
                       [&](std::size_t index) { show_game(launcher, play, library, index); }},
                      launcher.words_to_find);
}

}  // namespace

int run_open(const Launcher& launcher) {
    const auto wanted = launcher.game_number;
    const Library library(launcher.files, wanted.value_or(SIZE_MAX));
    if (launcher.files[0] == "-" && terminal::output_is_terminal()) terminal::reopen_keyboard();
    const std::size_t count = library.games.size();
    if (wanted && (count == 0 || library.numbers.back() != *wanted)) {
        if (library.status == 0)
            complain(library.name + ": " +
                     text::tr("there is no game {}; the last is {}", *wanted, library.count()));
        return 1;
    }
    if (count == 0) return 1;
    launcher.run([&](PlayMode& play) {
        if (!wanted && count > 1) return show_list(launcher, play, library);
        show_game(launcher, play, library, count - 1);
        play.shell().begin_here();
    });
    return library.status;
}

int run_puzzles(const Launcher& launcher) {
    const Library library(launcher.files, extras::most_puzzle_games + 1);
    extras::check_puzzle_games(library.count());
    if (!launcher.files.empty() && library.games.size() == 0) return 1;
    std::vector<view::Game> games;
    for (std::size_t index = 0; index < library.games.size(); ++index) {
        auto& game = games.emplace_back(records::game_of(library.games[index]));
        game.at = game.end;
    }
    extras::run_puzzles(launcher, std::move(games));
    return library.status;
}

}  // namespace othello::cli
