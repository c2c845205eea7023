#pragma once

#include "othello/ui/screen.hpp"
#include "support/table.hpp"

namespace support {

struct OthelloTable : Table<othello::ui::Game, othello::ui::Session, othello::ui::Screen> {
    using Table::Table;

    std::string moves() const { return transcript({}, session.game().history().played()); }
};

}  // namespace support
