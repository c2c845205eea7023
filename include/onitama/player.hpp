#pragma once

#include "onitama/card.hpp"

namespace onitama {

struct Player {
    std::string name;
    Color color = Color::None;
    std::array<Card, 2> cards;

    bool operator==(const Player&) const = default;
};

}  // namespace onitama
