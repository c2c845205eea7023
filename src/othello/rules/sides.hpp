#pragma once

#include "othello/position.hpp"

namespace othello {

/// One bit per square, a1 lowest.
using Bits = std::uint64_t;

/// A position as the side to move sees it. Inner loops use this, as it needs no colours.
struct Sides {
    Bits own = 0;
    Bits other = 0;

    static Sides of(const Position& position) {
        return {position.board.discs(position.to_move).bits(),
                position.board.discs(opponent(position.to_move)).bits()};
    }

    Bits empties() const { return ~(own | other); }
    Sides after_pass() const { return {other, own}; }
    Sides after(Square square, Bits flipped) const {
        return {other ^ flipped, own | flipped | square.bit()};
    }
    bool operator==(const Sides&) const = default;
};

}  // namespace othello
