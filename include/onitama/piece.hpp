#pragma once

#include "onitama/color.hpp"

namespace onitama {

struct Piece {
    Color color = Color::None;
    bool is_master = false;

    bool operator==(const Piece&) const = default;
};

}  // namespace onitama
