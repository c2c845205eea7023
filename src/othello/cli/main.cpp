#include "othello/cli/subcommands.hpp"
#include "othello/ui/saving.hpp"
#include "play/command_line.hpp"

namespace othello::cli {
namespace {

using play::whole_number;

void add_game_options(CLI::App& app, Options& options) {
    play::add_name_option(app, "--black", options.names.first, "Black's name");
    play::add_name_option(app, "--white", options.names.second, "White's name");
    app.add_option("--marks", options.marks, "Who is shown the legal squares")
        ->transform(
            CLI::IsMember({"both", "black", "white", "none"}, CLI::ignore_case).description(""))
        ->type_name("both|black|white|none");
    auto* position = app.add_option("--position", options.position,
                                    "Start from 64 cells (X, O, -) and the side to move");
    app.add_option("--handicap", options.handicap, "Black starts with that many corners")
        ->type_name("1..4")
        ->transform(whole_number(1, 4))
        ->excludes(position);
}

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Othello for two people at one keyboard.", "othello");
    add_game_options(app, options);
    play::add_common_options(app, options);
    const auto* resume = play::add_resume(app, options);
    const auto* games = play::add_games(app);
    const auto* perft = play::add_perft(app, options, {"--moves", "--position", "--handicap"});
    if (const auto status = play::parse(app, argc, argv)) return *status;
    if (*resume) return run_resume(options);
    if (*games) return play::list_games(play::Archive::of_user(ui::game_kind()));
    return *perft ? run_perft(options) : run_game(options);
}

}  // namespace
}  // namespace othello::cli

int main(int argc, char** argv) {
    return play::run_program("othello", [&] { return othello::cli::run(argc, argv); });
}
