#pragma once

#include "play/session.hpp"
#include "support/scripted_terminal.hpp"

namespace support {

/// A session of either game, with its screen on a scripted terminal.
template <class Game, class Session, class Screen>
struct Table {
    explicit Table(const Game& game = Game(), const play::PerSide<std::string>& names = {})
        : session({std::make_unique<Game>(game), names}, {.interactive = true}) {}

    /// Submits a line and returns the reply.
    std::string say(std::string_view line) {
        session.submit(line);
        return session.reply().text;
    }

    Session session;
    Screen screen{session};
    ScriptedTerminal terminal{screen};
};

}  // namespace support
