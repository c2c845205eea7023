#pragma once

#include "play/session/session.hpp"
#include "support/files.hpp"
#include "support/scripted_terminal.hpp"

namespace support {

/// A session of either game, with its screen on a scripted terminal and its own saved games.
template <class Game, class Session, class Screen, play::GameKind (*kind)()>
struct Table {
    explicit Table(play::Contest contest)
        : session(std::move(contest), {true, {}, play::Autosave(archive, true)}) {}
    explicit Table(const Game& game = Game(), const play::PerSide<std::string>& names = {})
        : Table(play::Contest{std::make_unique<Game>(game), names}) {}

    /// Submits a line and returns the reply.
    std::string say(std::string_view line) {
        session.submit(line);
        return session.reply().text;
    }

    Folder folder;
    play::Archive archive{kind(), folder / "saves"};
    Session session;
    Screen screen{session};
    ScriptedTerminal terminal{screen};
};

}  // namespace support
