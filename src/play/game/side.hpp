#pragma once

#include <array>

namespace game {

/// A colour of either game: Black or Red is First, White or Blue is Second.
enum class Side { First, Second };

inline constexpr std::array both_sides{Side::First, Side::Second};

constexpr Side other(Side side) { return side == Side::First ? Side::Second : Side::First; }

template <class T>
struct PerSide {
    T first{};
    T second{};

    T& operator[](Side side) { return side == Side::First ? first : second; }
    const T& operator[](Side side) const { return side == Side::First ? first : second; }
    PerSide swapped() const { return {second, first}; }
    bool operator==(const PerSide&) const = default;
};

}  // namespace game
