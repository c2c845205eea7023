#include "othello/rules.hpp"

#include <algorithm>
#include <array>

#include "othello/notation.hpp"

namespace othello {
namespace {

/// The eight directions, each as rows down and columns to the right.
constexpr std::array<std::array<int, 2>, 8> directions{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

bool can_move(const Position& position) {
    return std::ranges::any_of(position.board.empties(),
                               [&](Square square) { return !flips(position, square).empty(); });
}

Position other_side_to_move(const Position& position) {
    return {position.board, opponent(position.to_move)};
}

std::string explain(MoveError reason, std::optional<Square> square) {
    const std::string move = square ? to_string(*square) : "a pass";
    switch (reason) {
        case MoveError::GameOver: return move + " comes after the end of the game";
        case MoveError::Occupied: return move + " is occupied";
        case MoveError::FlipsNothing: return move + " flips no disc";
        case MoveError::MoveAvailable: break;
    }
    return move + " is not allowed while there is a legal move";
}

}  // namespace

IllegalMove::IllegalMove(MoveError reason, std::optional<Square> square)
    : std::runtime_error(explain(reason, square)), reason_(reason) {}

SquareSet flips(const Position& position, Square square) {
    const Board& board = position.board;
    if (board.at(square) != Cell::Empty) return {};
    SquareSet flipped;
    for (const auto [down, right] : directions) {
        SquareSet run;
        auto next = Square::at(square.row() + down, square.column() + right);
        while (next && board.at(*next) == cell_of(opponent(position.to_move))) {
            run.insert(*next);
            next = Square::at(next->row() + down, next->column() + right);
        }
        if (next && board.at(*next) == cell_of(position.to_move)) {
            for (const Square disc : run) flipped.insert(disc);
        }
    }
    return flipped;
}

SquareSet legal_moves(const Position& position) {
    SquareSet moves;
    for (const Square square : position.board.empties()) {
        if (!flips(position, square).empty()) moves.insert(square);
    }
    return moves;
}

std::optional<MoveError> why_illegal(const Position& position, Square square) {
    if (!flips(position, square).empty()) return std::nullopt;
    if (is_over(position)) return MoveError::GameOver;
    return position.board.at(square) == Cell::Empty ? MoveError::FlipsNothing : MoveError::Occupied;
}

Position play(const Position& position, Square square) {
    SquareSet gained = flips(position, square);
    if (gained.empty()) throw IllegalMove(why_illegal(position, square).value(), square);
    gained.insert(square);
    Position next = other_side_to_move(position);
    next.board.place(gained, position.to_move);
    return next;
}

bool must_pass(const Position& position) {
    return !can_move(position) && can_move(other_side_to_move(position));
}

Position pass(const Position& position) {
    if (must_pass(position)) return other_side_to_move(position);
    throw IllegalMove(is_over(position) ? MoveError::GameOver : MoveError::MoveAvailable, {});
}

Position skip_forced_pass(const Position& position) {
    return must_pass(position) ? other_side_to_move(position) : position;
}

bool is_over(const Position& position) {
    return !can_move(position) && !can_move(other_side_to_move(position));
}

std::optional<Outcome> outcome(const Position& position) {
    if (!is_over(position)) return std::nullopt;
    const int black = position.board.count(Color::Black);
    const int white = position.board.count(Color::White);
    if (black > white) return Outcome{Color::Black, {black, white}, {square_count - white, white}};
    if (white > black) return Outcome{Color::White, {black, white}, {black, square_count - black}};
    return Outcome{std::nullopt, {black, white}, {square_count / 2, square_count / 2}};
}

Position handicap_start(int corners) {
    Position position;
    for (const Square corner : {Square(0), Square(63), Square(7), Square(56)}) {
        if (corners-- > 0) position.board.set(corner, Cell::Black);
    }
    return position;
}

}  // namespace othello
