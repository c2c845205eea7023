#include "othello/records/files/open_file.hpp"

#include "othello/records/files/recording.hpp"

namespace othello::records {

std::shared_ptr<const Library> read_to_open(const std::vector<std::string>& paths,
                                            std::optional<std::size_t> number,
                                            const Report& report) {
    const Library::Rules rules{
        .first = number.value_or(1), .last = number.value_or(SIZE_MAX), .takes_legal_part = true};
    auto library = std::make_shared<const Library>(paths, rules, report);
    if (library->games.size() > 0 && (!number || library->numbers.back() == *number))
        return library;
    if (number && library->status == 0)
        (report ? report : complain)(
            library->name + ": " +
            text::tr("there is no game {}; the last is {}", *number, library->count()));
    return nullptr;
}

void open_library(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
                  const std::shared_ptr<const Library>& library, const files::OpenRequest& how) {
    const auto show = [&play, &studies, library](std::size_t index) {
        const auto record = library->games[index];
        files::show_record(play, studies, {game_of(record), caption_of(record), library->saved_id});
        if (const auto stop = library->stops.find(index); stop != library->stops.end())
            play.shell().say(text::tr("The record stops early: {}.", stop->second),
                             shell::Message::Kind::Refusal);
    };
    const GameRows rows(*library, play.shell().surroundings.full_screen);
    files::show_games(play.shell(),
                      {library->name, rows.heading(), library->games.size(),
                       [rows, library](std::size_t index) { return rows.row(index); }, show},
                      how);
}

}  // namespace othello::records
