#pragma once

#include "play/loops/curses_loop.hpp"
#include "play/session/session.hpp"
#include "terminal/process.hpp"

namespace play {

struct DisplayOptions {
    bool plain = false;
    bool ascii = false;
};

/// The full-screen terminal if it is wanted and possible, and otherwise plain mode.
class Display {
public:
    explicit Display(DisplayOptions options);

    /// Null in plain mode.
    terminal::Terminal* terminal() const { return terminal_.get(); }

    /// Plays until the players leave.
    void play(Session& session, Screen& screen);

    /// Gives the terminal back, and prints what is to stay in the scrollback.
    void close(const Session& session);

private:
    terminal::Process process_;
    std::unique_ptr<terminal::Terminal> terminal_;
};

/// A whole sitting with one game's session and screen.
template <class GameSession, class SessionScreen>
void sit_down(Contest contest, Surroundings surroundings, DisplayOptions options) {
    GameSession session(std::move(contest), std::move(surroundings));
    SessionScreen screen(session);
    Display display(options);
    display.play(session, screen);
    display.close(session);
}

/// Runs a program's body, and turns what it throws into a message and status 1.
int run_program(const char* name, const std::function<int()>& body);

}  // namespace play
