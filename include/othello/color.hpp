#pragma once

#include <cstdint>

namespace othello {

/// A side. Unlike Cell it has two values, so "empty" can never be to move.
enum class Color : std::uint8_t { Black, White };

constexpr Color opponent(Color color) {
    return color == Color::Black ? Color::White : Color::Black;
}

}  // namespace othello
