#include <iostream>

#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/view/recording.hpp"

namespace othello::cli {

int run_review(const Launcher& launcher) {
    Source source(launcher.files[0]);
    source.wants_annotations = !launcher.format.empty();
    auto game = view::game_of(source.game(launcher.game_number.value_or(1)));
    if (!launcher.game_number && source.games_read() > 1)
        complain(app::several_games(source.name()));
    const auto coach = make_coach(Othello(), launcher.threads);
    const auto review = app::review_now(*coach, game, source.name(), source.saved_id());
    if (launcher.format.empty())
        std::cout << modes::words::report(coach->voice, review) << '\n';
    else
        std::cout << view::View::annotated_record(modes::annotated(*coach, game, game.end),
                                                  game.end, "." + launcher.format);
    return 0;
}

}  // namespace othello::cli
