#pragma once

#include "extras/study/studies.hpp"
#include "support/shell/picker.hpp"

/// Putting records on the study board, for either game.
namespace files {

inline std::string several_games(const std::string& name) {
    return text::tr("{} has several games. This is the first; --game N chooses another.", name);
}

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
    std::optional<std::size_t> game_number;  ///< That game is the last one that has been read.
    std::string wanted_words;
    bool begins_program = false;
};

/// One game opens at once, and several make a list. Plain mode prints a list that the program began
/// with, and ends.
void show_games(shell::Shell& shell, shell::Choices games, const OpenRequest& how);

/// `open FILE [--game N]` and its like. What `run` throws, or reports, is shown as a refusal.
using Report = std::function<void(const std::string& problem)>;
shell::Command file_command(shell::Command command,
                            const std::function<void(const OpenRequest&, const Report&)>& run);
shell::Command open_command(const std::function<void(const OpenRequest&, const Report&)>& run);

}  // namespace files
