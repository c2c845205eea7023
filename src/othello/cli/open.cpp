#include <iostream>

#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/records/shelf.hpp"
#include "othello/records/write.hpp"
#include "othello/view/recording.hpp"
#include "othello/view/words.hpp"
#include "shell/picker.hpp"

namespace othello::cli {
namespace {

using text::tr;

std::string list_row(const std::string& number, const std::string& black, const std::string& white,
                     const std::string& result, const std::string& event) {
    // Without names, the room goes to what is known of the game.
    if (black.empty() && white.empty())
        return fmt::format("{:>6}  {} {}", number, text::padded(event, 39), result);
    return fmt::format("{:>6}  {} {} {} {}", number, text::padded(black, 19),
                       text::padded(white, 19), text::padded(result, 6), event);
}

/// For a game with no names: how it begins, or what is left of a position.
std::string about_moves(const records::Record& record) {
    if (!record.moves().empty()) return transcript({}, record.moves()).substr(0, 36);
    return tr("{} empty, {} to move", record.start().board.empties().size(),
              view::words::color(record.start().to_move));
}

/// The games that can be opened. The others are reported.
struct GameList {
    std::vector<std::string> rows;
    records::Shelf games;
    bool has_names = false;
    int status = 0;

    explicit GameList(Source& source) {
        try {
            source.read([&](const records::Record& record, std::size_t number) {
                record.problem.empty() ? add(record, number)
                                       : report(source.describe_problem(record, number));
                return true;
            });
        } catch (const std::runtime_error& error) {
            report(error.what());
        }
    }

    void add(const records::Record& record, std::size_t number) {
        const bool anonymous = record.black.empty() && record.white.empty() && record.event.empty();
        const auto about = anonymous ? about_moves(record) : record.event;
        rows.push_back(list_row(std::to_string(number), record.black, record.white,
                                score_text(record.result()), about));
        games.add(record);
        has_names = has_names || !record.black.empty() || !record.white.empty();
    }

    void report(const std::string& problem) {
        complain(problem);
        status = 1;
    }
};

std::string list_heading(const GameList& list) {
    if (!list.has_names) return list_row(tr("Game"), "", "", tr("Score"), "");
    return list_row(tr("Game"), tr("Black"), tr("White"), tr("Score"), tr("Event"));
}

using Sitting = app::Sitting<Othello>;

/// Until the players have a game of their own, the record is what stays in the scrollback.
void show_record(Sitting& sitting, const records::Record& record, bool from_list) {
    const auto game = view::game_of(record);
    auto& board = sitting.study(game, game.end);
    board.caption = view::caption_of(record);
    board.can_go_back = from_list;
    board.farewell = [&board] {
        return shell::Farewell{.record = view::View::farewell(board.game())};
    };
    const auto title = [&](game::Side side) {
        return modes::words::title(game.scoreboard(), side);
    };
    sitting.shell.say(text::trn("{1} against {2}, {0} move. Step with redo and undo.",
                                "{1} against {2}, {0} moves. Step with redo and undo.",
                                record.moves().size(), title(game::Side::First),
                                title(game::Side::Second)));
}

void show_list(Sitting& sitting, Source& source, GameList& list) {
    if (!sitting.shell.surroundings.full_screen) {
        std::cout << list_heading(list) << '\n';
        for (const auto& row : list.rows) std::cout << row << '\n';
        std::cerr << tr("Choose one with --game N.") << '\n';
        sitting.play.farewell = {};
        return sitting.shell.quit();
    }
    auto& picker = sitting.shell.push<shell::Picker>(
        shell::Choices{source.name(), list_heading(list), std::move(list.rows),
                       [&](std::size_t row) { show_record(sitting, list.games[row], true); }});
    picker.leave = [&] { sitting.shell.quit(); };
    picker.farewell = [] { return shell::Farewell{}; };
}

}  // namespace

int run_open(const Request& request) {
    Source source(request.files[0]);
    if (request.files[0] == "-" && terminal::output_is_terminal()) terminal::reopen_keyboard();
    const auto open_one = [&](const records::Record& record) {
        return request.sit_down([&](Sitting& sitting) { show_record(sitting, record, false); });
    };
    if (request.game_number) return open_one(source.game(*request.game_number));
    GameList list(source);
    if (list.rows.size() == 1) open_one(list.games[0]);
    if (list.rows.size() > 1)
        request.sit_down([&](Sitting& sitting) { show_list(sitting, source, list); });
    return list.status;
}

}  // namespace othello::cli
