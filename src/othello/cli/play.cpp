#include "othello/cli/subcommands.hpp"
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

}  // namespace

ui::Game starting_game(const Options& options) {
    const auto marked = [&](const char* color) {
        return options.marks == "both" || options.marks == color;
    };
    ui::Game game(starting_position(options),
                  {{marked("black"), marked("white")}, options.handicap > 0});
    play::play_opening(game, options);
    return game;
}

int run_game(const Options& options) {
    ui::Session session({std::make_unique<ui::Game>(starting_game(options)), options.names},
                        play::surroundings_for(options));
    ui::Screen screen(session);
    play::Display(options.display).play(session, screen);
    return 0;
}

}  // namespace othello::cli
