#include "othello/cli/subcommands.hpp"
#include "othello/records/files/open_file.hpp"
#include "othello/records/files/recording.hpp"

namespace othello::cli {

namespace {

/// Each stands at its end.
std::vector<view::Game> games_to_train_on(const Library& library) {
    extras::check_puzzle_games(library.count());
    std::vector<view::Game> games;
    for (std::size_t index = 0; index < library.games.size(); ++index) {
        auto& game = games.emplace_back(records::game_of(library.games[index]));
        game.at = game.end;
    }
    return games;
}

}  // namespace

int run_open(const Launcher& launcher) {
    const auto library = records::read_to_open(launcher.files, launcher.game_number, {});
    if (!library) return 1;
    launcher.regain_keyboard();
    launcher.run([&](PlayMode& play) {
        records::open_library(play, launcher.studies, library, launcher.open_request());
    });
    return library->status;
}

int run_puzzles(const Launcher& launcher) {
    const Library library(launcher.files, {.last = extras::most_puzzle_games + 1});
    if (!launcher.files.empty() && library.games.size() == 0) return 1;
    extras::run_puzzles(launcher, games_to_train_on(library));
    return library.status;
}

int run_drill(const Launcher& launcher) {
    const Library library(launcher.files,
                          {.last = extras::most_puzzle_games + 1, .takes_legal_part = true});
    if (library.games.size() == 0) return 1;
    const Color color = launcher.as.value_or(Color::Black);
    const auto drills = puzzles::drills(games_to_train_on(library), side_of(color));
    if (drills.empty())
        throw std::runtime_error(text::tr("{}: there is no move for {} to rehearse", library.name,
                                          records::color_name(color)));
    launcher.regain_keyboard();
    launcher.run([&](PlayMode& play) {
        puzzles::train(play, launcher.studies, drills, launcher.name, puzzles::MakesMore::No);
        play.shell().begin_here();
    });
    return library.stops.empty() ? library.status : 1;
}

}  // namespace othello::cli
