#include "othello/cli/subcommands.hpp"
#include "othello/ui/saving.hpp"
#include "othello/ui/screen.hpp"

namespace othello::cli {
namespace {

Position starting_position(const Options& options) {
    try {
        return options.position ? parse_position(*options.position)
                                : handicap_start(options.handicap);
    } catch (const NotationError& error) {
        throw std::runtime_error(std::string("--position: ") + error.what());
    }
}

int sit_down(const Options& options, play::Contest contest, play::Surroundings surroundings) {
    ui::Session session(std::move(contest), std::move(surroundings));
    ui::Screen screen(session);
    play::Display display(options.display);
    display.play(session, screen);
    display.close(session);
    return 0;
}

}  // namespace

ui::Game starting_game(const Options& options) {
    ui::Game game(starting_position(options),
                  {ui::parse_marks(options.marks), options.handicap > 0});
    play::play_opening(game, options);
    return game;
}

int run_game(const Options& options) {
    auto contest = play::contest_for(options, std::make_unique<ui::Game>(starting_game(options)));
    return sit_down(options, std::move(contest), play::surroundings_for(options, ui::game_kind()));
}

int run_resume(const Options& options) {
    auto surroundings = play::surroundings_for(options, ui::game_kind());
    auto contest = surroundings.autosave.resume(options.saved_id);
    return sit_down(options, std::move(contest), std::move(surroundings));
}

}  // namespace othello::cli
