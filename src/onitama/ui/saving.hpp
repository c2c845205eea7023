#pragma once

#include "onitama/ui/deck_file.hpp"
#include "play/saves/save_format.hpp"

namespace onitama::ui {

/// Onitama's part of a saved game. It holds a deck of one's own, so that file may change or go.
play::Setup describe_setup(const Deal& deal, const Dealer& dealer);
play::GameKind game_kind();

}  // namespace onitama::ui
