#pragma once

#include "modes/play.hpp"
#include "onitama/engine/engine.hpp"
#include "onitama/study/card_sheet.hpp"
#include "onitama/view/view.hpp"
#include "shell/pager.hpp"

namespace onitama::study {

/// By a student's worth or more, or with a forced win.
inline bool computer_leads(const view::TableGame& game) {
    if (!game.seats.first.computer && !game.seats.second.computer) return false;
    const Situation& state = game.state();
    const int score = engine::Engine(14).search({state, {.depth = 6}}).lines[0].value.score;
    return std::abs(score) >= game::Value::per_unit &&
           game.seats[score > 0 ? game.mover() : other(game.mover())].computer;
}

/// A house rule: the game's own rules have no draw.
inline void agree_on_draw(shell::Shell& shell, modes::PlayMode<Onitama>& play) {
    const auto& game = play.game();
    if (game.outcome()) throw base::Refusal(text::tr("The game is over."));
    if (std::ranges::none_of(game.tree.path(game.at),
                             [&](auto node) { return game.occurrences(node) >= 3; }))
        throw base::Refusal(
            text::tr("A draw can be agreed once a position has come up three times."));
    if (computer_leads(game)) throw base::Refusal(text::tr("The computer is ahead, and plays on."));
    shell.confirm(text::tr("Do both players agree on a draw?"),
                  [&] { play.end_with({{}, game::Outcome::Reason::Agreement}); });
}

inline void add_table_commands(shell::Shell& shell, modes::PlayMode<Onitama>& play) {
    using text::tr;
    const auto cards = [&](auto) {
        show_page(shell, card_sheet(play.game().setup.dealer, !shell.surroundings.full_screen));
    };
    auto& commands = play.commands;
    commands.push_back({{"cards", "cartas"},
                        tr("cards"),
                        tr("show the pattern of every card"),
                        cards,
                        shell::Command::Anywhere});
    commands.push_back({{"draw", "empate"},
                        tr("draw"),
                        tr("agree on a draw, after a third repetition"),
                        [&](auto) { agree_on_draw(shell, play); }});
    commands.push_back(shell::refused_command(
        {"edit", "editar", "comment", "comentar", "export", "exportar", "position", "posicao"},
        tr("Only Othello has that command."),
        shell::Command::Anywhere | shell::Command::TakesArgument));
}

}  // namespace onitama::study
