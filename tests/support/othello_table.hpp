#pragma once

#include "othello/ui/saving.hpp"
#include "othello/ui/screen.hpp"
#include "support/table.hpp"

namespace support {

struct OthelloTable
    : Table<othello::ui::Game, othello::ui::Session, othello::ui::Screen, othello::ui::game_kind> {
    using Table::Table;

    std::string moves() const { return transcript({}, session.game().history().played()); }
};

}  // namespace support
