#include "base/input.hpp"
#include "onitama/cli/subcommands.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/view/recording.hpp"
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
        const auto archive = Launcher::archive();
        const auto saved = archive.named_by(file);
        const auto content =
            text::read_input(saved ? saved->string() : file, view::max_record_mebibytes);
        saved_id = saved ? file : "";
        games =
            store::is_save(content)
                ? std::vector{store::game_of<Onitama>(store::from_json(content, archive.kind()))}
                : view::read_games(content);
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

void show_game(Sitting& sitting, const Source& source, std::size_t number, bool from_list) {
    TableGame game = source.game(number);
    game.at = game::root;
    app::show_record(sitting, game, source.saved_id).can_go_back = from_list;
}

void show_list(Sitting& sitting, const Source& source, const std::string& wanted) {
    const auto colors = Onitama::colors();
    std::vector<std::vector<std::string>> rows{
        {text::tr("Game"), colors.first, colors.second, text::tr("Cards")}};
    for (const TableGame& game : source.games)
        rows.push_back({std::to_string(rows.size()), text::printable(game.seats.first.name),
                        text::printable(game.seats.second.name), to_string(*game.setup.deal)});
    const auto lines = text::in_columns(rows);
    app::show_list(sitting,
                   {source.name, lines[0], source.games.size(),
                    [lines](std::size_t row) { return lines[row + 1]; },
                    [&](std::size_t row) { show_game(sitting, source, row + 1, true); }},
                   wanted);
}

}  // namespace

int run_open(const Launcher& launcher) {
    const Source source(launcher.files[0]);
    if (launcher.files[0] == "-" && terminal::output_is_terminal()) terminal::reopen_keyboard();
    source.game(launcher.game_number.value_or(1));
    return launcher.sit_down([&](Sitting& sitting) {
        launcher.game_number || source.games.size() == 1
            ? show_game(sitting, source, launcher.game_number.value_or(1), false)
            : show_list(sitting, source, launcher.wanted_words);
    });
}

int run_review(const Launcher& launcher) {
    const Source source(launcher.files[0]);
    TableGame game = source.game(launcher.game_number.value_or(1));
    if (!launcher.game_number && source.games.size() > 1)
        std::cerr << "onitama: " << app::several_games(source.name) << '\n';
    const auto coach = make_coach(Onitama());
    std::cout << modes::words::report(coach->voice,
                                      app::review_now(*coach, game, source.name, source.saved_id))
              << '\n';
    return 0;
}

int run_puzzles(const Launcher& launcher) {
    std::vector<TableGame> games;
    for (const auto& file : launcher.files)
        std::ranges::move(Source(file).games, std::back_inserter(games));
    app::check_puzzle_games(games.size());
    app::run_puzzles(launcher, std::move(games));
    return 0;
}

}  // namespace onitama::cli
