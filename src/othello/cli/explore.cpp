#include "othello/cli/library.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/study/explorer_pane.hpp"
#include "othello/view/recording.hpp"
#include "shell/picker.hpp"

namespace othello::cli {
namespace {

/// Puts what the library's games played beside a study board, and opens them from there.
class Exploration {
public:
    Exploration(Sitting& sitting, const Library& library) : sitting_(sitting), library_(library) {}

    void attach(Sitting::Study& board) const {
        const auto pane = std::make_shared<study::ExplorerPane>(library_.games);
        pane->play = [&board](Square move) { board.enter(std::vector{move}); };
        pane->open = [*this](openings::Visit visit) { open(visit); };
        board.pane = [pane, &board](auto& labels, auto area) {
            pane->add_to(labels, area, board.game().state());
        };
        board.pane_text = [pane, &board] { return pane->text(board.game().state()); };
        board.shows_values = false;
        board.commands.push_back(
            {{"games", "jogos"},
             text::tr("games"),
             text::tr("list the games that reached this position"),
             [*this, pane, &board](auto) { list(pane->findings(board.game().state()).visits); },
             shell::Command::Basic});
    }

private:
    void open(openings::Visit visit) const {
        const auto record = openings::game_of(library_.games, visit);
        auto game = view::game_of(record);
        game.at = game.line()[visit.ply];
        app::show_record(sitting_, game, "").caption = view::caption_of(record);
    }

    void list(const std::vector<openings::Visit>& visits) const {
        if (visits.empty()) throw base::Refusal(text::tr("No game reached this position."));
        const GameRows rows(library_, sitting_.shell.surroundings.full_screen);
        sitting_.shell.push<shell::Picker>(
            shell::Choices{library_.name, rows.heading(), visits.size(),
                           [=](std::size_t index) { return rows.row(visits[index].game); },
                           [*this, visits](std::size_t index) { open(visits[index]); }});
    }

    Sitting& sitting_;
    const Library& library_;
};

}  // namespace

int run_explore(const Launcher& launcher) {
    const Library library(launcher.files);
    if (library.games.size() == 0) return 1;
    if (launcher.files[0] == "-" && terminal::output_is_terminal()) terminal::reopen_keyboard();
    auto random = launcher.random();
    const auto game = launcher.starting_game(random);
    Launcher empty_table = launcher;
    empty_table.moves.clear();  // Or they would be saved as a game.
    empty_table.plan = {};
    empty_table.sit_down([&](Sitting& sitting) {
        auto& board = sitting.study(game, game.end);
        board.caption =
            library.name + ": " + text::trn("{} game", "{} games", library.games.size());
        board.can_go_back = false;
        board.farewell = [] { return shell::Farewell{}; };
        Exploration(sitting, library).attach(board);
    });
    return library.status;
}

}  // namespace othello::cli
