#pragma once

#include "othello/ui/screen.hpp"
#include "support/scripted_terminal.hpp"

namespace support {

/// An Othello session with its screen on a scripted terminal.
struct OthelloTable {
    explicit OthelloTable(const othello::ui::Game& game = othello::ui::Game(),
                          const play::PerSide<std::string>& names = {})
        : session({std::make_unique<othello::ui::Game>(game), names}, {.interactive = true}) {}

    /// Submits a line and returns the reply.
    std::string say(std::string_view line) {
        session.submit(line);
        return session.reply().text;
    }

    std::string moves() const { return transcript({}, session.game().history().played()); }

    othello::ui::Session session;
    othello::ui::Screen screen{session};
    ScriptedTerminal terminal{screen};
};

}  // namespace support
