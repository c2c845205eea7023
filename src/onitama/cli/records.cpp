#include "onitama/cli/subcommands.hpp"
#include "onitama/files/open_file.hpp"

namespace onitama::cli {

using records::Source;
using view::TableGame;

int run_open(const Launcher& launcher) {
    const auto source = std::make_shared<Source>(launcher.files[0]);
    source->game(launcher.game_number.value_or(1));
    if (launcher.files[0] == "-" && terminal::output_is_terminal()) terminal::reopen_keyboard();
    return launcher.run([&](PlayMode& play) {
        records::open_source(play, launcher.studies, source, launcher.open_request());
    });
}

int run_review(const Launcher& launcher) {
    const Source source(launcher.files[0]);
    TableGame game = source.game(launcher.game_number.value_or(1));
    if (!launcher.game_number && source.games.size() > 1)
        std::cerr << "onitama: " << files::several_games(source.name) << '\n';
    const auto coach = make_coach(Onitama());
    const auto review = extras::review_now(launcher, *coach, game, source.name, source.saved_id);
    extras::print_review(launcher, *coach, game, review);
    return 0;
}

int run_puzzles(const Launcher& launcher) {
    std::vector<TableGame> games;
    for (const auto& file : launcher.files)
        std::ranges::move(Source(file).games, std::back_inserter(games));
    extras::check_puzzle_games(games.size());
    extras::run_puzzles(launcher, std::move(games));
    return 0;
}

}  // namespace onitama::cli
