#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace othello {

inline constexpr int board_size = 8;
inline constexpr int square_count = board_size * board_size;

/// One of the 64 squares, numbered row by row from a1 at the top left.
class Square {
public:
    /// The square with this `index`, which must be 0 to 63. Unlike `at`, this checks nothing.
    constexpr explicit Square(int index) : index_(static_cast<std::uint8_t>(index)) {}

    /// The square at a row and column counted from 0, if that is on the board.
    static constexpr std::optional<Square> at(int row, int column) {
        if (row < 0 || row >= board_size || column < 0 || column >= board_size) return std::nullopt;
        return Square(row * board_size + column);
    }

    constexpr int index() const { return index_; }
    constexpr int row() const { return index_ / board_size; }
    constexpr int column() const { return index_ % board_size; }
    constexpr std::uint64_t bit() const { return std::uint64_t{1} << index_; }
    constexpr bool operator==(const Square&) const = default;

private:
    std::uint8_t index_;
};

/// A set of squares in one 64-bit word. It iterates from a1 to h8.
class SquareSet {
public:
    struct Iterator {
        using value_type = Square;
        using difference_type = std::ptrdiff_t;

        std::uint64_t rest = 0;

        constexpr Square operator*() const { return Square(std::countr_zero(rest)); }
        constexpr Iterator& operator++() {
            rest &= rest - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const Iterator&) const = default;
    };

    constexpr SquareSet() = default;
    constexpr explicit SquareSet(std::uint64_t bits) : bits_(bits) {}
    static constexpr SquareSet all() { return SquareSet(~std::uint64_t{0}); }

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool contains(Square square) const { return (bits_ & square.bit()) != 0; }
    constexpr void insert(Square square) { bits_ |= square.bit(); }
    constexpr Iterator begin() const { return {bits_}; }
    constexpr Iterator end() const { return {}; }
    constexpr bool operator==(const SquareSet&) const = default;

private:
    std::uint64_t bits_ = 0;
};

}  // namespace othello
