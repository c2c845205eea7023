#include "onitama/rules/perft.hpp"
#include "onitama/ui/saving.hpp"
#include "onitama/ui/screen.hpp"
#include "play/program/command_line.hpp"

namespace onitama::cli {
namespace {

struct Options : play::Options {
    std::string deck = "starter";
    std::optional<std::string> cards;
};

Deal starting_deal(const Options& options, const ui::Dealer& dealer, play::Random& random) {
    try {
        return options.cards ? dealer.pick(*options.cards) : dealer.draw(random());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(std::string("--cards: ") + error.what());
    }
}

ui::Game starting_game(const Options& options, play::Random& random) {
    auto dealer = ui::Dealer::open(options.deck);
    dealer.shuffles = !options.cards;
    ui::Game game(starting_deal(options, dealer, random), dealer);
    play::play_opening(game, options);
    return game;
}

int run_game(const Options& options, bool resume) {
    auto surroundings = play::surroundings_for(options, ui::game_kind());
    auto contest = resume ? surroundings.autosave.resume(options.saved_id)
                          : play::contest_for(options, std::make_unique<ui::Game>(starting_game(
                                                           options, surroundings.random)));
    play::sit_down<ui::Session, ui::Screen>(std::move(contest), std::move(surroundings),
                                            options.display);
    return 0;
}

int run_perft(const Options& options) {
    auto random = play::random_for(options);
    const auto game = starting_game(options, random);
    std::cout << perft(game.rules(), game.state(), options.depth) << '\n';
    return 0;
}

constexpr const char* introduction =
    R"(Onitama for two people at one keyboard. Type a move such as a1a2, or help.

  onitama                          deal and start a game
  onitama --red Ana --blue Bo      with names
  onitama --clock 5+3 --match 3    a timed match
  onitama --deck base              with all 16 cards of the base game
  onitama resume                   go on with the last game
)";

int run(int argc, char** argv) {
    Options options;
    CLI::App app(introduction, "onitama");
    play::begin_options(app);
    play::add_name_option(app, "--red", options.names.first, "Red's name");
    play::add_name_option(app, "--blue", options.names.second, "Blue's name");
    play::add_table_options(app, options);
    app.add_option("--deck", options.deck, "starter, base, sensei, all, or a file")
        ->type_name("DECK");
    app.option_defaults()->group("Other starts");
    play::add_moves_option(app, options);
    app.add_option("--cards", options.cards, "Play this deal")->type_name("R1,R2,B1,B2,TABLE");
    play::add_program_options(app, options);
    const auto* resume = play::add_resume(app, options);
    const auto* games = play::add_games(app);
    const auto* perft = play::add_perft(app, options, {"--moves", "--cards", "--deck", "--seed"});
    if (const auto status = play::parse(app, argc, argv)) return *status;
    if (*games) return play::list_games(play::Archive::of_user(ui::game_kind()));
    return *perft ? run_perft(options) : run_game(options, resume->parsed());
}

}  // namespace
}  // namespace onitama::cli

int main(int argc, char** argv) {
    return play::run_program("onitama", [&] { return onitama::cli::run(argc, argv); });
}
