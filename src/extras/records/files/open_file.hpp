#pragma once

#include "extras/records/files/library.hpp"
#include "extras/study/studies.hpp"
#include "support/shell/picker.hpp"

/// Putting records on the study board, for either game.
namespace files {

template <study::Studiable G>
void show_record(two_player::PlayMode<G>& play, study::Studies<G>& studies,
                 study::Subject<G> subject) {
    subject.origin = study::Origin::Record;
    const auto& game = studies.open(play, subject).game();
    const auto title = [&](game::Side side) {
        return two_player::words::title(game.scoreboard(), side);
    };
    play.shell().say(text::trn("{1} against {2}, {0} move. Step with redo and undo.",
                               "{1} against {2}, {0} moves. Step with redo and undo.",
                               game.tree[game.end].ply, title(game::Side::First),
                               title(game::Side::Second)));
}

/// What `open` was asked for, after the program's name or at the prompt.
struct OpenRequest {
    std::string path;
    std::optional<std::size_t> game_number;
    std::string wanted_words;
    bool begins_program = false;
};

/// Opens a single game at once, or lists several games. In plain mode, a list that was asked for on
/// the command line is printed, and the program ends.
void show_games(shell::Shell& shell, shell::Choices games, const OpenRequest& how);

/// Makes a command such as `open FILE [--game N]`. Errors from `run` are shown as refusals.
shell::Command file_command(shell::Command command,
                            const std::function<void(const OpenRequest&, const Report&)>& run);

/// Reads game `number`, or all. A game with a wrong move is taken as far as it is legal. If there
/// is no game to show, `report` has been told why.
template <Recordable G>
std::shared_ptr<const Library<G>> read_to_open(const std::vector<std::string>& paths,
                                               std::optional<std::size_t> number,
                                               const Report& report = {}) {
    const Selection wanted{number.value_or(1), number.value_or(SIZE_MAX), true};
    const auto library = std::make_shared<Library<G>>(paths, wanted, report);
    if (number) library->require_game(*number);
    return library;
}

template <Recordable G>
void open_library(two_player::PlayMode<G>& play, study::Studies<G>& studies,
                  const std::shared_ptr<const Library<G>>& library, const OpenRequest& how) {
    shell::Choices games = Formats<G>::list(library->name, library->games, library->numbers,
                                            play.shell().surroundings.full_screen);
    games.choose = [&play, &studies, library](std::size_t index) {
        const auto& record = library->games[index];
        show_record(
            play, studies,
            {Formats<G>::game_of(record), Formats<G>::caption_of(record), library->saved_id});
        if (const auto stop = library->stops.find(index); stop != library->stops.end())
            play.shell().say(text::tr("The record stops early: {}.", stop->second),
                             shell::Message::Kind::Refusal);
    };
    show_games(play.shell(), games, how);
}

template <Recordable G>
shell::Command open_command(two_player::PlayMode<G>& play, study::Studies<G>& studies) {
    const auto run = [&](const OpenRequest& how, const Report& report) {
        play.refuse_in_fair_game();
        const auto library = read_to_open<G>({how.path}, how.game_number, report);
        if (library->games.size() > 0) open_library(play, studies, library, how);
    };
    return file_command({"open FILE", text::tr("study a record")}, run);
}

}  // namespace files
