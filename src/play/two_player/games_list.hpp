#pragma once

#include "play/store/archive.hpp"
#include "support/shell/shell.hpp"

namespace two_player {

/// The `games` subcommand: prints the saved games and the standings, and returns the exit status.
int print_games(const store::Archive& archive, std::string_view wanted);

/// `games` at the prompt. Throws base::Refusal if no game is saved.
void choose_game(shell::Shell& shell, const store::Archive& archive, std::string_view wanted,
                 const std::function<void(const std::string& id)>& open);

/// `standings` at the prompt. Throws base::Refusal if no game has been finished.
void show_standings(shell::Shell& shell, const store::Archive& archive);

/// The people who played the latest games, the most recent first.
std::vector<std::string> recent_names(const store::Archive& archive);

/// Says whose the game is, how far along, and how to go on with it.
std::string unfinished_notice(const store::SavedGame& saved, bool with_id);

}  // namespace two_player
