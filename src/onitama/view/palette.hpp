#pragma once

#include "onitama/color.hpp"
#include "support/terminal/style.hpp"

namespace onitama::view::palette {

using terminal::Ink;

inline constexpr Ink wood{180, terminal::White};
inline constexpr Ink light_wood{223, terminal::White};
inline constexpr Ink parchment{230, terminal::White};
inline constexpr Ink dark{16, terminal::Black};
inline constexpr Ink light{231, terminal::White};
inline constexpr Ink chosen{226, terminal::Yellow};

constexpr Ink of(Color color) {
    return color == Color::Red ? Ink{160, terminal::Red} : Ink{26, terminal::Blue};
}

}  // namespace onitama::view::palette
