#pragma once

#include <cstdint>

namespace onitama {

/// None is the colour of every spot but the two temples.
enum class Color : std::uint8_t { Red, Blue, None };

constexpr Color opponent(Color color) {
    if (color == Color::None) return Color::None;
    return color == Color::Red ? Color::Blue : Color::Red;
}

}  // namespace onitama
