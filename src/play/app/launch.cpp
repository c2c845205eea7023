#include "play/app/launch.hpp"

#include <iostream>

#include "support/shell/loops.hpp"
#include "support/terminal/curses_terminal.hpp"

namespace app {

Flag text_flag(shell::Field field, std::string& value) {
    return {std::move(field), [&value](const auto& given) { value = given; }};
}

Flag switch_flag(shell::Field field, bool& value) {
    return {std::move(field), [&value](const auto&) { value = true; }};
}

Flag number_flag(shell::Field field, std::uint64_t least, std::uint64_t most,
                 const std::function<void(std::uint64_t)>& take) {
    return {std::move(field),
            [=](const auto& given) { take(two_player::parse_number(given, least, most)); }};
}

Flag& flag_named(std::vector<Flag>& flags, std::string_view name) {
    return *std::ranges::find(flags, name, [](const Flag& flag) { return flag.field.name; });
}

std::vector<Flag> Arguments::program_flags() {
    return {
        switch_flag(two_player::brief_field(), brief),
        text_flag({"moves", "TEXT", text::tr("Start after these moves")}, moves),
        number_flag({"seed", "N", text::tr("Make the random choices repeatable")}, 0, UINT64_MAX,
                    [this](auto number) { seed = number; }),
        switch_flag({"plain", "", text::tr("Lines of text, for pipes and screen readers")}, plain),
        switch_flag({"ascii", "", text::tr("Draw the board in ASCII")}, ascii)};
}

Flag Arguments::id_argument() {
    return text_flag({"ID", "", text::tr("As games lists it")}, saved_id);
}

Flag Arguments::depth_argument() {
    Flag flag = number_flag({"DEPTH", "", text::tr("How many plies")}, 0, 64,
                            [this](auto number) { depth = static_cast<int>(number); });
    flag.required = true;
    return flag;
}

Flag Arguments::words_argument() {
    return {.field = {"WORDS", "", text::tr("List only the games that have these words")},
            .take = [this](const auto& word) { wanted_words += word + " "; },
            .most = Flag::any_number};
}

void run_shell(shell::Shell& shell, terminal::Process& process, const Arguments& arguments,
               const std::function<void()>& open) {
    const bool wanted =
        !arguments.plain && terminal::input_is_terminal() && terminal::output_is_terminal();
    auto screen = wanted ? terminal::open_curses(process, arguments.ascii) : nullptr;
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
