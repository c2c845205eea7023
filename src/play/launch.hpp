#pragma once

#include "play/screen.hpp"
#include "play/session.hpp"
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

    /// Plays until the players leave, then gives the terminal back and prints the farewell.
    void play(Session& session, Screen& screen);

private:
    terminal::Process process_;
    std::unique_ptr<terminal::Terminal> terminal_;
};

/// Runs a program's body, and turns what it throws into a message and status 1.
int run_program(const char* name, const std::function<int()>& body);

}  // namespace play
