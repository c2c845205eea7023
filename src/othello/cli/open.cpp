#include <iostream>

#include "othello/cli/library.hpp"
#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/view/recording.hpp"
#include "shell/picker.hpp"

namespace othello::cli {
namespace {

void show_game(Sitting& sitting, const Library& library, std::size_t index, bool from_list) {
    const auto record = library.games[index];
    auto& board = app::show_record(sitting, view::game_of(record), library.saved_id);
    board.caption = view::caption_of(record);
    board.can_go_back = from_list;
}

void show_list(Sitting& sitting, const Library& library, const std::string& wanted) {
    const GameRows list(library, sitting.shell.surroundings.full_screen);
    app::show_list(sitting,
                   {library.name, list.heading(), library.games.size(),
                    [list](std::size_t index) { return list.row(index); },
                    [&](std::size_t index) { show_game(sitting, library, index, true); }},
                   wanted);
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
    launcher.sit_down([&](Sitting& sitting) {
        wanted || count == 1 ? show_game(sitting, library, count - 1, false)
                             : show_list(sitting, library, launcher.wanted_words);
    });
    return library.status;
}

int run_puzzles(const Launcher& launcher) {
    const Library library(launcher.files, app::most_puzzle_games + 1);
    app::check_puzzle_games(library.count());
    if (!launcher.files.empty() && library.games.size() == 0) return 1;
    std::vector<view::Game> games;
    for (std::size_t index = 0; index < library.games.size(); ++index) {
        auto& game = games.emplace_back(view::game_of(library.games[index]));
        game.at = game.end;
    }
    app::run_puzzles(launcher, std::move(games));
    return library.status;
}

}  // namespace othello::cli
