#include "othello/cli/subcommands.hpp"
#include "othello/ui/saving.hpp"
#include "play/program/command_line.hpp"

namespace othello::cli {
namespace {

using play::add_subcommand;
using play::whole_number;

CLI::Option* add_choice(CLI::App& app, const char* flag, std::string& choice,
                        const std::vector<std::string>& words, const char* help) {
    return app.add_option(flag, choice, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case))
        ->option_text(text::join(words, "|"));
}

CLI::Option* add_level(CLI::App& app, Options& options) {
    return app.add_option("--level", options.level, "The computer's strength; 5 unless given")
        ->option_text("1..10")
        ->transform(whole_number(1, engine::max_level));
}

constexpr const char* introduction =
    R"(Othello for two people at one keyboard. Type a square to play it, or help.

  othello                                start a game
  othello --black Ana --white Bo         with names
  othello --clock 5+3 --match 3          a timed match
  othello resume                         go on with the last game
  othello --computer white --level 3     play alone
  othello open games.pgn                 study a record
)";

void add_game_options(CLI::App& app, Options& options) {
    play::begin_options(app);
    play::add_name_option(app, "--black", options.names.first, "Black's name");
    play::add_name_option(app, "--white", options.names.second, "White's name");
    play::add_table_options(app, options);
    add_choice(app, "--marks", options.marks, {"both", "black", "white", "none"},
               "Who is shown the legal squares");
    auto* handicap =
        app.add_option("--handicap", options.handicap, "Black starts with that many corners")
            ->option_text("1..4")
            ->transform(whole_number(1, 4));
    app.option_defaults()->group("Other starts");
    play::add_moves_option(app, options);
    auto* position = app.add_option("--position", options.position,
                                    "Start from 64 cells (X, O, -) and the side to move")
                         ->option_text("TEXT")
                         ->excludes(handicap);
    add_choice(app, "--opening", options.opening, {"balanced"},
               "Start from eight random, nearly even moves")
        ->excludes(handicap, position, app.get_option("--moves"));
    app.option_defaults()->group("Playing alone");
    auto* computer = add_choice(app, "--computer", options.computer, {"black", "white"},
                                "The computer plays this colour");
    add_level(app, options)->needs(computer);
    play::add_program_options(app, options);
}

CLI::App* with_one_game(CLI::App* subcommand, Options& options) {
    subcommand
        ->add_option("FILE", options.file,
                     "A record file, - for standard input, or a saved game's id")
        ->required();
    subcommand->add_option("--game", options.game_number, "Which game of the file, from 1")
        ->option_text("N")
        ->transform(whole_number(1, UINT32_MAX));
    return subcommand;
}

CLI::App* add_convert(CLI::App& app, Options& options) {
    auto* convert =
        add_subcommand(app, "convert", "Write every game of the files in another format");
    convert
        ->add_option("FILE", options.files,
                     "Record files, - for standard input, or saved games' ids")
        ->required();
    add_choice(*convert, "--to", options.format, {"transcript", "pgn", "ggf", "sgf"},
               "The format to write")
        ->required();
    return convert;
}

CLI::App* add_solve(CLI::App& app, Options& options) {
    auto* solve = add_subcommand(app, "solve", "Give a best move and the exact margin of endgames");
    solve->add_option("FILE", options.file, "A position on each line, or - for standard input")
        ->required();
    solve->add_option("--threads", options.threads, "One for each core unless given")
        ->option_text("N")
        ->transform(whole_number(1, 256));
    return solve;
}

CLI::App* add_gtp(CLI::App& app, Options& options) {
    auto* gtp = add_subcommand(app, "gtp", "Play through the Go Text Protocol", {"--seed"});
    add_level(*gtp, options);
    return gtp;
}

int run_games(const Options&) { return play::list_games(play::Archive::of_user(ui::game_kind())); }

int run(int argc, char** argv) {
    Options options;
    CLI::App app(introduction, "othello");
    add_game_options(app, options);
    const std::vector<std::pair<CLI::App*, int (*)(const Options&)>> subcommands{
        {play::add_resume(app, options), run_resume},
        {play::add_games(app), run_games},
        {with_one_game(
             add_subcommand(app, "open", "Step through a record, and play on from any point",
                            {"--plain", "--ascii", "--seed"}),
             options),
         run_open},
        {with_one_game(add_subcommand(app, "review", "Print where a game was won and lost",
                                      {"--plain", "--ascii"}),
                       options),
         run_review},
        {add_convert(app, options), run_convert},
        {add_solve(app, options), run_solve},
        {add_gtp(app, options), run_gtp},
        {play::add_perft(app, options, {"--moves", "--position", "--handicap"}), run_perft}};
    if (const auto status = play::parse(app, argc, argv)) return *status;
    for (const auto& [subcommand, run_it] : subcommands) {
        if (subcommand->parsed()) return run_it(options);
    }
    return run_game(options);
}

}  // namespace
}  // namespace othello::cli

int main(int argc, char** argv) {
    return play::run_program("othello", [&] { return othello::cli::run(argc, argv); });
}
