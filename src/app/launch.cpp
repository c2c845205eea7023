#include "app/launch.hpp"

#include <iostream>

#include "shell/loops.hpp"
#include "terminal/curses_terminal.hpp"

namespace app {

Flag text_flag(shell::Field field, std::string& value) {
    return {std::move(field), [&value](const auto& given) { value = given; }};
}

Flag number_flag(shell::Field field, std::uint64_t least, std::uint64_t most,
                 const std::function<void(std::uint64_t)>& take) {
    return {std::move(field),
            [=](const auto& given) { take(modes::parse_number(given, least, most)); }};
}

std::vector<Flag> Wishes::analyze_flags() {
    const auto take_time = [&](const std::string& value) {
        const double seconds = text::to_number<double>(text::replaced(value, ",", ".")).value_or(0);
        const bool in_range = seconds > 0 && seconds <= 1e6;
        if (!in_range)
            throw base::Refusal(
                text::tr("\"{}\" is not a number of seconds", text::excerpt(value)));
        limits.time = base::Duration(std::llround(1000 * seconds));
    };
    return {{{"time", "SECONDS",
              text::tr("How long to think; one second unless this or --depth is given")},
             take_time},
            number_flag({"depth", "N", text::tr("How many moves to look ahead")}, 1, 64,
                        [&](auto number) { limits.depth = static_cast<int>(number); }),
            number_flag({"lines", "N", text::tr("Rate only so many of the best moves")}, 1, 1000,
                        [&](auto number) { limits.lines = static_cast<int>(number); }),
            threads_flag()};
}

Flag& flag_named(std::vector<Flag>& flags, std::string_view name) {
    return *std::ranges::find(flags, name, [](const Flag& flag) { return flag.field.name; });
}

Flag Wishes::moves_flag() {
    return text_flag({"moves", "TEXT", text::tr("Start after these moves")}, moves);
}

std::vector<Flag> Wishes::program_flags() {
    return {number_flag({"seed", "N", text::tr("Make the random choices repeatable")}, 0,
                        UINT64_MAX, [this](auto number) { seed = number; }),
            {{"plain", "", text::tr("Lines of text, for pipes and screen readers")},
             [this](const auto& word) { plain = word == "yes"; }},
            {{"ascii", "", text::tr("Draw the board in ASCII")},
             [this](const auto& word) { ascii = word == "yes"; }}};
}

Flag Wishes::id_argument() {
    return text_flag({"ID", "", text::tr("As games lists it")}, saved_id);
}

Flag Wishes::depth_argument() {
    Flag flag = number_flag({"DEPTH", "", text::tr("How many plies")}, 0, 64,
                            [this](auto number) { depth = static_cast<int>(number); });
    flag.required = true;
    return flag;
}

Flag Wishes::threads_flag() {
    return number_flag({"threads", "N", text::tr("One for each core unless given")}, 1, 256,
                       [this](auto number) { threads = static_cast<int>(number); });
}

Flag Wishes::file_argument(const std::string& help, int most) {
    return {.field = {"FILE", "", help},
            .take = [this](const auto& file) { files.push_back(file); },
            .required = true,
            .most = most};
}

Flag Wishes::game_flag() {
    return number_flag({"game", "N", text::tr("Which game of the file, from 1")}, 1, UINT32_MAX,
                       [this](auto number) { game_number = number; });
}

Flag Wishes::find_flag() {
    return text_flag({"find", "WORDS", text::tr("List only the games that have these words")},
                     wanted_words);
}

Flag Wishes::find_argument() {
    return {.field = {"WORDS", "", text::tr("List only the games that have these words")},
            .take = [this](const auto& word) { wanted_words += word + " "; },
            .most = Flag::any_number};
}

std::vector<Flag> Wishes::puzzle_flags() {
    Flag sources = file_argument(
        text::tr("Record files to take them from, in place of the saved games"), Flag::any_number);
    sources.required = false;
    return {sources,
            {{"list", "", text::tr("Print the puzzles with their solutions")},
             [this](const auto& word) { list = word == "yes"; }},
            text_flag({"name", "NAME", text::tr("Whose mistakes to train on")}, name)};
}

void run_shell(shell::Shell& shell, terminal::Process& process, const Wishes& wishes,
               const std::function<void()>& open) {
    const bool wanted =
        !wishes.plain && terminal::input_is_terminal() && terminal::output_is_terminal();
    auto screen = wanted ? terminal::open_curses(process, wishes.ascii) : nullptr;
    if (wanted && !screen)
        std::cerr << text::tr(
                         "TERM names no terminal that can draw the board, so this is plain mode.")
                  << '\n';
    shell.surroundings.full_screen = screen != nullptr;
    open();
    screen ? run_screen(shell, *screen) : run_plain(shell, process);
    screen.reset();
    const auto [announcement, diagnostic, record] = shell.farewell();
    if (shell.surroundings.full_screen) shell::print(announcement);
    if (!diagnostic.empty()) std::cerr << diagnostic << '\n';
    shell::print(record);
}

}  // namespace app
