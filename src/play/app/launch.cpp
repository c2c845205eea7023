#include "play/app/launch.hpp"

namespace app {

Setter keep_in(std::string& text) {
    return [&text](std::string_view value) { text = value; };
}

Setter switch_on(bool& flag) {
    return [&flag](std::string_view) { flag = true; };
}

Options Arguments::program_flags() {
    using text::tr;
    return {two_player::brief_option(brief),
            {"moves", "TEXT", tr("Start after these moves"), keep_in(moves)},
            {"seed", "N", tr("Make the random choices repeatable"), number_in<0, UINT64_MAX>(seed)},
            {"plain", "", tr("Lines of text, for pipes and screen readers"), switch_on(plain)},
            {"ascii", "", tr("Draw the board in ASCII"), switch_on(ascii)}};
}

void run_shell(shell::Shell& shell, terminal::Process& process, const Arguments& arguments,
               const std::function<void()>& open) {
    const bool wanted =
        !arguments.plain && terminal::input_is_terminal() && terminal::output_is_terminal();
    auto screen = wanted ? terminal::open_curses(process, arguments.ascii) : nullptr;
    if (wanted && !screen)
        std::cerr << text::tr(
                         "TERM names no terminal that can draw the board, so this is plain mode. "
                         "To draw it, try TERM=xterm-256color.")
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
