
#include "othello/cli/subcommands.hpp"
#include "othello/files/open_file.hpp"
#include "othello/files/recording.hpp"

namespace othello::cli {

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

int run_drill(const Launcher& launcher) {
    Source source(launcher.files[0]);
    source.wants_annotations = true;
    std::vector<view::Game> games;
    int status = 0;
    source.read([&](const records::Record& record, std::size_t number) {
        extras::check_puzzle_games(number);
        if (!record.problem.empty()) complain(source.describe_problem(record, number));
        if (!record.problem.empty()) status = 1;
        if (record.problem.empty() || record.is_cut_short())
            games.push_back(records::game_of(record));
        return true;
    });
    const Color color = launcher.as.value_or(Color::Black);
    const auto drills = puzzles::drills(std::move(games), side_of(color));
    if (drills.empty())
        throw std::runtime_error(text::tr("{}: there is no move for {} to rehearse", source.name(),
                                          records::color_name(color)));
    launcher.regain_keyboard();
    launcher.run([&](PlayMode& play) {
        puzzles::train(play, launcher.studies, drills, launcher.name, puzzles::MakesMore::No);
        play.shell().begin_here();
    });
    return status;
}

}  // namespace othello::cli
