#pragma once

#include "play/saves/archive.hpp"

namespace play {

/// The `games` subcommand: prints the saved games and the scores, and returns the exit status.
int list_games(const Archive& archive);

}  // namespace play
