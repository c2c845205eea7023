#include "othello/cli/subcommands.hpp"
#include "othello/ui/saving.hpp"
#include "play/command_line.hpp"

namespace othello::cli {
namespace {

using play::whole_number;

CLI::Validator one_of(const std::vector<std::string>& words) {
    return CLI::IsMember(words, CLI::ignore_case).description("");
}

void add_game_options(CLI::App& app, Options& options) {
    play::add_name_option(app, "--black", options.names.first, "Black's name");
    play::add_name_option(app, "--white", options.names.second, "White's name");
    app.add_option("--marks", options.marks, "Who is shown the legal squares")
        ->transform(one_of({"both", "black", "white", "none"}))
        ->type_name("both|black|white|none");
    auto* position = app.add_option("--position", options.position,
                                    "Start from 64 cells (X, O, -) and the side to move");
    app.add_option("--handicap", options.handicap, "Black starts with that many corners")
        ->type_name("1..4")
        ->transform(whole_number(1, 4))
        ->excludes(position);
}

CLI::App* with_one_game(CLI::App* subcommand, Options& options) {
    subcommand
        ->add_option("FILE", options.file,
                     "A record file, - for standard input, or a saved game's id")
        ->required();
    subcommand->add_option("--game", options.game_number, "Which game of the file, from 1")
        ->type_name("N")
        ->transform(whole_number(1, UINT32_MAX));
    return subcommand;
}

CLI::App* add_convert(CLI::App& app, Options& options) {
    auto* convert =
        play::add_subcommand(app, "convert", "Write every game of the files in another format");
    convert
        ->add_option("FILE", options.files,
                     "Record files, - for standard input, or saved games' ids")
        ->required();
    convert->add_option("--to", options.format)
        ->required()
        ->transform(one_of({"transcript", "pgn", "ggf", "sgf"}))
        ->type_name("transcript|pgn|ggf|sgf");
    return convert;
}

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Othello for two people at one keyboard.", "othello");
    add_game_options(app, options);
    play::add_common_options(app, options);
    const auto* resume = play::add_resume(app, options);
    const auto* games = play::add_games(app);
    const auto* open = with_one_game(
        play::add_subcommand(app, "open", "Step through a record, and play on from any point",
                             {"--plain", "--ascii", "--seed"}),
        options);
    const auto* convert = add_convert(app, options);
    const auto* perft = play::add_perft(app, options, {"--moves", "--position", "--handicap"});
    if (const auto status = play::parse(app, argc, argv)) return *status;
    if (*resume) return run_resume(options);
    if (*open) return run_open(options);
    if (*convert) return run_convert(options);
    if (*games) return play::list_games(play::Archive::of_user(ui::game_kind()));
    return *perft ? run_perft(options) : run_game(options);
}

}  // namespace
}  // namespace othello::cli

int main(int argc, char** argv) {
    return play::run_program("othello", [&] { return othello::cli::run(argc, argv); });
}
