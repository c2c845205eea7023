#pragma once

#include "extras/launcher.hpp"
#include "shell/picker.hpp"

/// Putting records on the table, for either game.
namespace extras {

inline std::string several_games(const std::string& name) {
    return text::tr("{} has several games. This is the first; --game N chooses another.", name);
}

template <Complete G>
void show_record(two_player::PlayMode<G>& play, study::Studies<G>& studies,
                 study::Subject<G> subject) {
    subject.origin = study::Origin::Record;
    const auto& game = studies.open(play, std::move(subject)).game();
    const auto title = [&](game::Side side) {
        return two_player::words::title(game.scoreboard(), side);
    };
    play.shell().say(text::trn("{1} against {2}, {0} move. Step with redo and undo.",
                               "{1} against {2}, {0} moves. Step with redo and undo.",
                               game.tree[game.end].ply, title(game::Side::First),
                               title(game::Side::Second)));
}

/// A list of records that the program began with. Plain mode prints it and ends.
inline void show_list(shell::Shell& shell, shell::Choices games, const std::string& wanted) {
    games.wanted = wanted;
    shell.push<shell::Picker>(games);
    shell.begin_here();
    if (shell.surroundings.full_screen) return;
    std::cout << games.heading << '\n';
    for (std::size_t index = 0; index < games.count; ++index) {
        if (const auto row = games.row(index); text::has_words(row, wanted))
            std::cout << row << '\n';
    }
    std::cerr << text::tr("Choose one with --game N.") << '\n';
    shell.quit();
}

}  // namespace extras
