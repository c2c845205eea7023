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

constexpr auto sit_down = play::sit_down<ui::Session, ui::Screen>;

}  // namespace

ui::Game starting_game(const Options& options, play::Random& random) {
    ui::Settings settings{ui::parse_marks(options.marks), options.handicap > 0};
    if (!options.computer.empty())
        settings.computer = options.computer == "black" ? play::Side::First : play::Side::Second;
    settings.level = options.level;
    ui::Game game(starting_position(options), settings);
    if (!options.opening.empty()) game.draw_opening(random);
    play::play_opening(game, options);
    return game;
}

int run_game(const Options& options) {
    auto surroundings = play::surroundings_for(options, ui::game_kind());
    auto game = std::make_unique<ui::Game>(starting_game(options, surroundings.random));
    sit_down(play::contest_for(options, std::move(game)), std::move(surroundings), options.display);
    return 0;
}

int run_resume(const Options& options) {
    auto surroundings = play::surroundings_for(options, ui::game_kind());
    auto contest = surroundings.autosave.resume(options.saved_id);
    sit_down(std::move(contest), std::move(surroundings), options.display);
    return 0;
}

}  // namespace othello::cli
