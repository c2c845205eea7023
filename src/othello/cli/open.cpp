#include <iostream>

#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/records/write.hpp"
#include "othello/ui/saving.hpp"
#include "othello/ui/screen.hpp"
#include "play/screens/picker.hpp"

namespace othello::cli {
namespace {

using text::tr;

std::string list_row(const std::string& number, const std::string& black, const std::string& white,
                     const std::string& result, const std::string& event) {
    return fmt::format("{:>6}  {} {} {} {}", number, text::padded(black, 19),
                       text::padded(white, 19), text::padded(result, 6), event);
}

/// The games that can be opened. The others are reported.
struct GameList {
    std::vector<std::string> rows;
    std::vector<std::size_t> numbers;
    int status = 0;

    explicit GameList(Source& source) {
        try {
            source.read([&](const records::Record& record, std::size_t number) {
                record.problem.empty() ? add(record, number)
                                       : report(source.describe_problem(record, number));
            });
        } catch (const std::runtime_error& error) {
            report(error.what());
        }
    }

    void add(const records::Record& record, std::size_t number) {
        const bool anonymous = record.black.empty() && record.white.empty() && record.event.empty();
        const auto about = anonymous ? transcript({}, record.moves()).substr(0, 20) : record.event;
        rows.push_back(list_row(std::to_string(number), record.black, record.white,
                                score_text(record.result()), about));
        numbers.push_back(number);
    }

    void report(const std::string& problem) {
        complain(problem);
        status = 1;
    }
};

std::string list_heading() {
    return list_row(tr("Game"), tr("Black"), tr("White"), tr("Score"), tr("Event"));
}

/// True if the player went back to the list.
bool study(play::Display& display, const Options& options, const records::Record& record,
           bool from_list) {
    ui::Session session({std::make_unique<ui::Game>()},
                        play::surroundings_for(options, ui::game_kind()));
    session.show(record, from_list);
    ui::Screen screen(session);
    display.play(session, screen);
    if (!session.went_back()) display.close(session);
    return session.went_back();
}

void browse(play::Display& display, const Options& options, Source& source, GameList& list) {
    if (!display.terminal()) {
        std::cout << list_heading() << '\n';
        for (const auto& row : list.rows) std::cout << row << '\n';
        std::cerr << tr("Choose one with --game N.") << '\n';
        return;
    }
    play::Picker picker(source.name(), list_heading(), std::move(list.rows));
    std::optional<std::size_t> choice;
    do {
        play::run_screen(picker, *display.terminal());
        choice = picker.take_choice();
    } while (choice && study(display, options, source.game(list.numbers[*choice]), true));
}

}  // namespace

int run_open(const Options& options) {
    Source source(options.file);
    if (options.file == "-" && terminal::output_is_terminal()) terminal::reopen_keyboard();
    if (options.game_number) {
        const auto record = source.game(*options.game_number);
        play::Display display(options.display);
        study(display, options, record, false);
        return 0;
    }
    GameList list(source);
    if (list.rows.empty()) return 1;
    play::Display display(options.display);
    if (list.rows.size() == 1)
        study(display, options, source.game(list.numbers[0]), false);
    else
        browse(display, options, source, list);
    return list.status;
}

}  // namespace othello::cli
