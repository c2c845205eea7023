#pragma once

#include "app/launch.hpp"
#include "shell/picker.hpp"

/// Putting records on the table, for either game.
namespace app {

inline std::string several_games(const std::string& name) {
    return text::tr("{} has several games. This is the first; --game N chooses another.", name);
}

/// Until the players have a game of their own, the record is what stays in the scrollback.
template <modes::Playable G>
modes::StudyMode<G>& show_record(Sitting<G>& sitting, const game::Game<G>& game,
                                 const std::string& saved_id) {
    auto& board = sitting.study_saved(game, game.end, saved_id);
    board.farewell = [&board] {
        return shell::Farewell{.record = G::View::farewell(board.game())};
    };
    const auto title = [&](game::Side side) {
        return modes::words::title(game.scoreboard(), side);
    };
    sitting.shell.say(text::trn("{1} against {2}, {0} move. Step with redo and undo.",
                                "{1} against {2}, {0} moves. Step with redo and undo.",
                                game.tree[game.end].ply, title(game::Side::First),
                                title(game::Side::Second)));
    return board;
}

/// A list of records that the program began with. Plain mode prints it and ends.
template <modes::Playable G>
void show_list(Sitting<G>& sitting, shell::Choices games, const std::string& wanted) {
    games.wanted = wanted;
    if (sitting.shell.surroundings.full_screen) {
        auto& picker = sitting.shell.template push<shell::Picker>(std::move(games));
        picker.leave = [&] { sitting.shell.quit(); };
        picker.farewell = [] { return shell::Farewell{}; };
        return;
    }
    sitting.play.farewell = {};
    std::cout << games.heading << '\n';
    for (std::size_t index = 0; index < games.count; ++index) {
        if (const auto row = games.row(index); text::has_words(row, wanted))
            std::cout << row << '\n';
    }
    std::cerr << text::tr("Choose one with --game N.") << '\n';
    sitting.shell.quit();
}

}  // namespace app
