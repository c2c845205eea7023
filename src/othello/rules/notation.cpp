#include "othello/notation.hpp"

#include <algorithm>

namespace othello {
namespace {

// Not std::tolower: notation must not depend on the locale.
char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
bool is_separator(char c) { return is_space(c) || c == ','; }

std::string_view skip_separators(std::string_view text) {
    while (!text.empty() && is_separator(text.front())) text.remove_prefix(1);
    return text;
}

std::string_view first_word(std::string_view text) {
    return {text.begin(), std::ranges::find_if(text, is_separator)};
}

std::optional<Square> square_from(char first, char second) {
    if (!is_digit(first)) return Square::at(second - '1', lower(first) - 'a');
    return Square::at(first - '1', is_digit(second) ? second - '1' : lower(second) - 'a');
}

/// The length of the "12." or "12..." that `word` begins with, or 0.
std::size_t move_number_length(std::string_view word) {
    std::size_t end = 0;
    while (end < word.size() && is_digit(word[end])) ++end;
    if (end == 0 || end == word.size() || word[end] != '.') return 0;
    while (end < word.size() && word[end] == '.') ++end;
    return end;
}

/// Reads a word such as "f5d6--c3" onto the end of `moves`.
void read_word(std::string_view word, std::vector<Move>& moves) {
    for (auto rest = word.substr(move_number_length(word)); !rest.empty();) {
        const auto square = rest.size() < 2 ? std::nullopt : square_from(rest[0], rest[1]);
        const auto move = rest.substr(0, !square && is_pass(rest.substr(0, 4)) ? 4 : 2);
        if (!square && !is_pass(move)) {
            const bool amid_moves =
                rest.size() < word.size() && move.size() == 2 && is_digit(move[1]);
            const std::string fault(amid_moves ? move : word);
            throw NotationError(fault, fault + " is not a square");
        }
        moves.push_back(square);
        rest.remove_prefix(move.size());
    }
}

/// Reads "f 5" or "5,6" from the front of `text`, and says how much it took.
std::size_t read_split_square(std::string_view text, std::vector<Move>& moves) {
    const auto second = first_word(skip_separators(text.substr(1)));
    const std::string_view both(text.begin(), second.size() == 1 ? second.end() : text.begin() + 1);
    const auto square = second.size() == 1 ? square_from(text[0], second[0]) : std::nullopt;
    if (!square) throw NotationError(both, std::string(both) + " is not a square");
    moves.push_back(square);
    return both.size();
}

std::optional<Cell> cell_from(char c) {
    if (lower(c) == 'x' || c == '*') return Cell::Black;
    if (lower(c) == 'o') return Cell::White;
    if (c == '-' || c == '.') return Cell::Empty;
    return std::nullopt;
}

std::vector<Cell> read_cells(std::string_view text) {
    std::vector<Cell> cells;
    for (const char c : text) {
        if (is_space(c)) continue;
        const auto cell = cell_from(c);
        if (!cell) {
            throw NotationError(text, "character " + std::to_string(cells.size() + 1) +
                                          " of the position is not X, O or -");
        }
        cells.push_back(*cell);
    }
    return cells;
}

}  // namespace

std::string to_string(Color color) { return color == Color::Black ? "Black" : "White"; }

std::string to_string(Square square) {
    return {static_cast<char>('a' + square.column()), static_cast<char>('1' + square.row())};
}

std::string to_string(const Position& position) {
    std::string text;
    for (const Square square : SquareSet::all()) {
        text += "-XO"[static_cast<int>(position.board.at(square))];
    }
    return text + (position.to_move == Color::Black ? " X" : " O");
}

std::string transcript(const Position& start, std::span<const Square> moves) {
    std::string text = start == Position{} ? "" : to_string(start) + ' ';
    for (const Square move : moves) text += to_string(move);
    return text;
}

std::string diagram(const Board& board) {
    std::string text = "  a b c d e f g h";
    for (const Square square : SquareSet::all()) {
        if (square.column() == 0) text += '\n' + std::to_string(square.row() + 1);
        text += {' ', ".xo"[static_cast<int>(board.at(square))]};
    }
    return text;
}

std::optional<Square> parse_square(std::string_view text) {
    text = skip_separators(text);
    if (text.empty()) return std::nullopt;
    const auto rest = skip_separators(text.substr(1));
    if (rest.empty() || !skip_separators(rest.substr(1)).empty()) return std::nullopt;
    return square_from(text[0], rest[0]);
}

bool is_pass(std::string_view text) {
    const auto is = [&](std::string_view word) {
        return std::ranges::equal(text, word, {}, lower);
    };
    return is("--") || is("pa") || is("ps") || is("pp") || is("pass");
}

std::vector<Move> parse_moves(std::string_view text) {
    std::vector<Move> moves;
    while (!(text = skip_separators(text)).empty()) {
        const auto word = first_word(text);
        if (word.size() > 1) read_word(word, moves);
        text.remove_prefix(word.size() > 1 ? word.size() : read_split_square(text, moves));
    }
    return moves;
}

Position parse_position(std::string_view text) {
    const auto cells = read_cells(text);
    if (cells.size() != square_count + 1) {
        throw NotationError(text,
                            "a position is 64 cells and the side to move, 65 characters, not " +
                                std::to_string(cells.size()));
    }
    if (cells.back() == Cell::Empty) throw NotationError(text, "the side to move must be X or O");
    Position position{Board(), cells.back() == Cell::Black ? Color::Black : Color::White};
    for (const Square square : SquareSet::all()) position.board.set(square, cells[square.index()]);
    return position;
}

}  // namespace othello
