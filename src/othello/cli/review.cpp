#include <iostream>

#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/files/recording.hpp"

namespace othello::cli {

int run_review(const Launcher& launcher) {
    Source source(launcher.files[0]);
    source.wants_annotations = !launcher.format.empty();
    auto game = records::game_of(source.game(launcher.game_number.value_or(1)));
    if (!launcher.game_number && source.games_read() > 1)
        complain(extras::several_games(source.name()));
    const auto coach = make_coach(Othello(), launcher.threads);
    const auto review =
        extras::review_now(launcher, *coach, game, source.name(), source.saved_id());
    if (launcher.format.empty())
        std::cout << study::words::report(coach->wording, review) << '\n';
    else
        std::cout << records::write_tree(study::annotated(*coach, game, game.end), game.end,
                                         "." + launcher.format);
    return 0;
}

}  // namespace othello::cli
