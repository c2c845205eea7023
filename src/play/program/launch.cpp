#include "play/program/launch.hpp"

#include <csignal>
#include <iostream>
#include <utility>

#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "play/loops/plain_loop.hpp"
#include "terminal/curses_terminal.hpp"

namespace play {

Display::Display(DisplayOptions options) {
    if (options.plain || !terminal::input_is_terminal() || !terminal::output_is_terminal()) return;
    terminal_ = terminal::open_curses(process_, options.ascii);
    if (terminal_) return;
    std::cerr << text::tr("TERM names no terminal that can draw the board, so this is plain mode.")
              << '\n';
}

void Display::play(Session& session, Screen& screen) {
    terminal_ ? run_screen(screen, *terminal_) : run_plain(session, process_);
}

void Display::close(const Session& session) {
    const bool was_full_screen = std::exchange(terminal_, nullptr) != nullptr;
    if (was_full_screen && session.contest().outcome()) print(session.announcement());
    if (const auto id = session.autosave().id(); !id.empty() && goes_on(session.contest())) {
        std::cerr << text::tr("Saved as {}. To go on, start again and type resume.",
                              text::printable(id))
                  << '\n';
    }
    print(session.farewell());
}

int run_program(const char* name, const std::function<int()>& body) {
    try {
        text::use_locale();
        std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is a failed write like any other.
        const int status = body();
        if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
        return status;
    } catch (const std::exception& error) {
        std::cerr << name << ": " << text::printable(error.what()) << '\n';
        return 1;
    }
}

}  // namespace play
