#pragma once

#include "modes/view.hpp"
#include "terminal/process.hpp"

namespace modes {

/// `board`: the diagram, or in words a row, a column or a square of a board of this size.
shell::Command board_command(shell::Shell& shell, const std::function<std::string()>& diagram,
                             int size,
                             const std::function<std::string(int row, int column)>& square);

/// What puzzles and lessons have in common: `solution`, and `next` with its own summary.
shell::Commands exercise_commands(const std::function<void()>& reveal,
                                  const std::function<void()>& next, const std::string& summary);

/// For those who cannot see it.
template <Playable G>
shell::Commands asking_commands(shell::Shell& shell, const game::Game<G>& game) {
    using text::tr;
    using View = typename G::View;
    const auto square = [&](int row, int column) {
        return View::square(game.state(), row, column);
    };
    const auto score = [&](auto) {
        const auto state = game.scoreboard();
        // Plain mode says whose turn it is after every answer.
        const auto turn = state.outcome                    ? View().status(game).announcement
                          : shell.surroundings.full_screen ? words::prompt(state, {}) + "."
                                                           : "";
        shell.say(text::join({View::count(game.state()), words::clocks(state), turn}, " "));
    };
    return {board_command(
                shell, [&] { return View().status(game).diagram; }, View::squares, square),
            {{"score", "placar"},
             tr("score"),
             tr("say the counts, the clocks and whose turn it is"),
             score}};
}

/// The commands that only say something about the board, or turn it, which must outlive them.
template <Playable G>
shell::Commands board_commands(shell::Shell& shell, game::Game<G>& game) {
    using text::tr;
    using View = typename G::View;
    const auto moves = [&](auto) {
        if (G::result(game.state())) throw base::Refusal(tr("The game is over."));
        shell.say(View::legal_moves(game));
    };
    const auto copy = [&](auto) {
        terminal::copy_to_clipboard(View::transcript(game));
        shell.say(tr("Copied, if the terminal allows it:") + "\n" + View::transcript(game));
    };
    shell::Commands commands{
        {{"moves", "lances", "jogadas"},
         tr("moves"),
         tr("list the legal moves"),
         moves,
         shell::Command::Basic},
        {{"transcript", "transcricao"},
         tr("transcript"),
         tr("print the moves so far"),
         [&](auto) { shell.say(View::transcript(game)); }},
        {{"copy", "copiar"}, tr("copy"), tr("put them on the clipboard"), copy}};
    if constexpr (requires { View::position(game.state()); }) {
        commands.push_back({{"position", "posicao"},
                            tr("position"),
                            tr("print the position on one line"),
                            [&](auto) { shell.say(View::position(game.state())); }});
    }
    if constexpr (View::has_sides)
        commands.push_back(
            {{"flip", "girar"}, tr("flip"), tr("turn the board and the cards round"), [&](auto) {
                 game.flipped = !game.flipped;
             }});
    std::ranges::move(asking_commands(shell, game), std::back_inserter(commands));
    return commands;
}

}  // namespace modes
