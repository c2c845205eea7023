#include <iostream>

#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/view/recording.hpp"

namespace othello::cli {

int run_review(const Request& request) {
    Source source(request.files[0]);
    source.wants_annotations = !request.format.empty();
    auto game = view::game_of(source.game(request.game_number.value_or(1)));
    if (!request.game_number && source.games_read() > 1)
        complain(app::several_games(source.name()));
    const auto coach = make_coach(Othello(), request.threads);
    const auto review = app::review_now(*coach, game, source.name(), source.saved_id());
    if (request.format.empty())
        std::cout << modes::words::report(coach->voice, review) << '\n';
    else
        std::cout << view::View::annotated_record(modes::annotated(*coach, game, game.end),
                                                  game.end, "." + request.format);
    return 0;
}

}  // namespace othello::cli
