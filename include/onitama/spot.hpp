#pragma once

#include <optional>

#include "onitama/piece.hpp"
#include "onitama/position.hpp"

namespace onitama {

struct Spot {
    Position position;
    std::optional<Piece> piece;
    Color color = Color::None;  ///< Whose temple this is, if it is one.

    bool operator==(const Spot&) const = default;
};

}  // namespace onitama
