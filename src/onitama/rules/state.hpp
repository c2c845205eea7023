#pragma once

#include <array>
#include <cstdint>

#include "onitama/spot.hpp"

namespace onitama {

/// One bit per square, row by row from the top left.
using Squares = std::uint32_t;

/// A card of this game, as its place in the Deal.
using CardId = std::uint8_t;

inline constexpr int square_count = board_size * board_size;

constexpr int index_of(Position position) { return position.row * board_size + position.column; }
constexpr Position position_of(int index) { return {index / board_size, index % board_size}; }
constexpr Squares bit(Position position) {
    return position.on_board() ? 1U << index_of(position) : 0;
}
constexpr Position temple(Color color) { return {color == Color::Red ? 4 : 0, 2}; }

/// A player's place in an array of two. A cast would give 2 for None, which is out of bounds.
constexpr int seat_of(Color color) { return color == Color::Red ? 0 : 1; }

/// A card played: a piece's step, or a pass if it goes nowhere.
struct Step {
    CardId card = 0;
    Position from{};
    Position to{};

    bool is_pass() const { return from == to; }
    bool operator==(const Step&) const = default;
};

/// All that changes during a game. The defaults are the starting position.
struct State {
    std::array<Squares, 2> pieces{0x1fU << 20, 0x1fU};  ///< Red's, then Blue's.
    Squares masters = bit(temple(Color::Red)) | bit(temple(Color::Blue));
    std::array<std::array<CardId, 2>, 2> hands{{{0, 1}, {2, 3}}};
    CardId table = 4;
    Color to_move = Color::Red;

    Squares pieces_of(Color color) const { return pieces[seat_of(color)]; }
    std::array<CardId, 2> hand_of(Color color) const { return hands[seat_of(color)]; }
    bool mover_holds(CardId card) const {
        return hand_of(to_move)[0] == card || hand_of(to_move)[1] == card;
    }

    Spot spot(Position position) const {
        Spot result{position, std::nullopt, Color::None};
        for (const Color color : {Color::Red, Color::Blue}) {
            if (pieces_of(color) & bit(position))
                result.piece = Piece{color, (masters & bit(position)) != 0};
            if (position == temple(color)) result.color = color;
        }
        return result;
    }
};

}  // namespace onitama
