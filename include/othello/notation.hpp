#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "othello/position.hpp"

namespace othello {

/// A square, or nothing for a written pass.
using Move = std::optional<Square>;

/// Thrown for text that is not what it should be. `text` is the part at fault.
class NotationError : public std::runtime_error {
public:
    NotationError(std::string_view text, const std::string& message)
        : std::runtime_error(message), text_(text) {}
    const std::string& text() const { return text_; }

private:
    std::string text_;
};

/// "Black" or "White".
std::string to_string(Color color);

/// The square's name, as "f5".
std::string to_string(Square square);

/// 64 cells from a1 (X, O or -), a space and the side to move.
std::string to_string(const Position& position);

/// The moves as "f5d6c3". An unusual start position comes first, followed by a space.
std::string transcript(const Position& start, std::span<const Square> moves);

/// The board in nine lines of text, with x for Black and o for White.
std::string diagram(const Board& board);

/// Reads f5, F5, "f 5", "f,5" and 5f, or row then column: "5 6", "5,6" and 56.
std::optional<Square> parse_square(std::string_view text);

/// Whether `text` is --, pa, ps or pass, in either case.
bool is_pass(std::string_view text);

/// Reads any number of squares, passes and move numbers such as "12.". Checks no rule.
std::vector<Move> parse_moves(std::string_view text);

/// Reads 64 cells and the side to move. Case and spaces are free; * is X and . is -.
Position parse_position(std::string_view text);

}  // namespace othello
