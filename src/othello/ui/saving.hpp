#pragma once

#include "othello/ui/game.hpp"
#include "play/saves/save_format.hpp"

namespace othello::ui {

/// Othello's part of a saved game.
play::Setup describe_setup(const Position& start, const Settings& settings);
play::GameKind game_kind();

/// Reads both, black, white or none.
play::PerSide<bool> parse_marks(std::string_view word);

}  // namespace othello::ui
