#include "onitama/records/open_file.hpp"

#include "onitama/records/recording.hpp"
#include "onitama/rules/notation.hpp"
#include "support/base/input.hpp"

namespace onitama::records {

Source::Source(const std::string& file) try : name(text::printable(text::input_name(file))) {
    const auto archive = store::Archive::of_user(store::kind_of<Onitama>());
    const auto saved = archive.named_by(file);
    const auto content = text::read_input(saved ? saved->string() : file, max_record_mebibytes);
    saved_id = saved ? file : "";
    games = store::is_save(content)
                ? std::vector{store::game_of<Onitama>(store::from_json(content, archive.kind()))}
                : read_games(content);
    for (TableGame& game : games) game.end = game.at;
} catch (const std::runtime_error& error) {
    throw std::runtime_error(text::input_name(file) + ": " + error.what());
}

const TableGame& Source::game(std::size_t number) const {
    if (number > games.size())
        throw std::runtime_error(
            name + ": " + text::tr("there is no game {}; the last is {}", number, games.size()));
    return games[number - 1];
}

void open_source(two_player::PlayMode<Onitama>& play, study::Studies<Onitama>& studies,
                 const std::shared_ptr<Source>& source, const files::OpenRequest& how) {
    if (how.game_number) source->games = {source->game(*how.game_number)};
    const auto colors = two_player::colors<Onitama>();
    std::vector<std::vector<std::string>> rows{
        {text::tr("Game"), colors.first, colors.second, text::tr("Cards")}};
    for (const TableGame& game : source->games)
        rows.push_back({std::to_string(rows.size()), text::printable(game.seats.first.name),
                        text::printable(game.seats.second.name), to_string(*game.setup.deal)});
    const auto lines = text::in_columns(rows);
    const auto show = [&play, &studies, source](std::size_t index) {
        TableGame game = source->games[index];
        game.at = game::root;
        files::show_record(play, studies, {.game = game, .saved_id = source->saved_id});
    };
    files::show_games(play.shell(),
                      {source->name, lines[0], source->games.size(),
                       [lines](std::size_t row) { return lines[row + 1]; }, show},
                      how);
}

}  // namespace onitama::records
