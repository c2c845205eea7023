#include "base/input.hpp"
#include "onitama/cli/subcommands.hpp"
#include "onitama/files/recording.hpp"
#include "onitama/rules/notation.hpp"
#include "shell/picker.hpp"

namespace onitama::cli {
namespace {

using view::TableGame;

/// What a FILE argument names: a file that `save` wrote, standard input, or the id of a saved game.
struct Source {
    std::string name;
    std::string saved_id;
    std::vector<TableGame> games;

    explicit Source(const std::string& file) try : name(text::printable(text::input_name(file))) {
        const auto archive = store::Archive::of_user(store::kind_of<Onitama>());
        const auto saved = archive.named_by(file);
        const auto content =
            text::read_input(saved ? saved->string() : file, records::max_record_mebibytes);
        saved_id = saved ? file : "";
        games =
            store::is_save(content)
                ? std::vector{store::game_of<Onitama>(store::from_json(content, archive.kind()))}
                : records::read_games(content);
        for (TableGame& game : games) game.end = game.at;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(text::input_name(file) + ": " + error.what());
    }

    const TableGame& game(std::size_t number) const {
        if (number > games.size())
            throw std::runtime_error(
                name + ": " +
                text::tr("there is no game {}; the last is {}", number, games.size()));
        return games[number - 1];
    }
};

void show_game(const Launcher& launcher, PlayMode& play, const Source& source, std::size_t number) {
    TableGame game = source.game(number);
    game.at = game::root;
    extras::show_record(play, launcher.studies, {.game = game, .saved_id = source.saved_id});
}

void show_list(const Launcher& launcher, PlayMode& play, const Source& source) {
    const auto colors = two_player::colors<Onitama>();
    std::vector<std::vector<std::string>> rows{
        {text::tr("Game"), colors.first, colors.second, text::tr("Cards")}};
    for (const TableGame& game : source.games)
        rows.push_back({std::to_string(rows.size()), text::printable(game.seats.first.name),
                        text::printable(game.seats.second.name), to_string(*game.setup.deal)});
    const auto lines = text::in_columns(rows);
    extras::show_list(play.shell(),
                      {source.name, lines[0], source.games.size(),
                       [lines](std::size_t row) { return lines[row + 1]; },
                       [&](std::size_t row) { show_game(launcher, play, source, row + 1); }},
                      launcher.words_to_find);
}

}  // namespace

int run_open(const Launcher& launcher) {
    const Source source(launcher.files[0]);
    if (launcher.files[0] == "-" && terminal::output_is_terminal()) terminal::reopen_keyboard();
    source.game(launcher.game_number.value_or(1));
    return launcher.run([&](PlayMode& play) {
        if (!launcher.game_number && source.games.size() > 1)
            return show_list(launcher, play, source);
        show_game(launcher, play, source, launcher.game_number.value_or(1));
        play.shell().begin_here();
    });
}

int run_review(const Launcher& launcher) {
    const Source source(launcher.files[0]);
    TableGame game = source.game(launcher.game_number.value_or(1));
    if (!launcher.game_number && source.games.size() > 1)
        std::cerr << "onitama: " << extras::several_games(source.name) << '\n';
    const auto coach = make_coach(Onitama());
    std::cout << study::words::report(
                     coach->wording,
                     extras::review_now(launcher, *coach, game, source.name, source.saved_id))
              << '\n';
    return 0;
}

int run_puzzles(const Launcher& launcher) {
    std::vector<TableGame> games;
    for (const auto& file : launcher.files)
        std::ranges::move(Source(file).games, std::back_inserter(games));
    extras::check_puzzle_games(games.size());
    extras::run_puzzles(launcher, std::move(games));
    return 0;
}

}  // namespace onitama::cli
