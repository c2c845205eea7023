// A whole game of Othello for two players, on the public library and curses alone.
// docs/othello-library.md has the line that builds it.

#include <curses.h>

#include <array>
#include <optional>
#include <string>

#include "othello/board.hpp"
#include "othello/notation.hpp"
#include "othello/rules.hpp"

using namespace othello;

namespace {

char symbol(Cell cell) {
    if (cell == Cell::Black) return 'x';
    if (cell == Cell::White) return 'o';
    return '.';
}

void draw_grid(const Board& board) {
    printw("  a b c d e f g h\n");
    for (int row = 0; row < board_size; ++row) {
        printw("%d", row + 1);
        for (int column = 0; column < board_size; ++column) {
            const Square square = *Square::at(row, column);
            printw(" %c", symbol(board.at(square)));
        }
        printw("\n");
    }
}

/// The grid, the count of discs, and one line for the players.
void draw(const Board& board, const std::string& message) {
    erase();
    draw_grid(board);
    printw("\nBlack (x) %d, White (o) %d\n", board.count(Color::Black), board.count(Color::White));
    printw("%s\n", message.c_str());
}

/// Gives nothing if the terminal has closed.
std::optional<std::string> read_line(const std::string& prompt) {
    constexpr int longest = 20;
    std::array<char, longest + 1> line{};
    printw("%s", prompt.c_str());
    if (getnstr(line.data(), longest) == ERR) return std::nullopt;
    return line.data();
}

/// Asks until the player types a legal move, or quits.
std::optional<Square> ask_for_move(const Position& position, std::string message) {
    while (true) {
        draw(position.board, message);
        const auto line = read_line(to_string(position.to_move) + " to move: ");
        if (!line || *line == "quit") return std::nullopt;

        const std::optional<Square> square = parse_square(*line);
        if (!square)
            message = "Type a square, such as f5, or quit.";
        else if (position.board.at(*square) != Cell::Empty)
            message = to_string(*square) + " is taken. Try again.";
        else if (flips(position, *square).empty())
            message = to_string(*square) + " flips no disc. Try again.";
        else
            return square;
    }
}

std::string result(const Board& board) {
    const int black = board.count(Color::Black);
    const int white = board.count(Color::White);
    if (black > white) return "Black wins.";
    if (white > black) return "White wins.";
    return "It is a draw.";
}

void play_game() {
    Position position;  // The four discs of the start, with Black to move.
    while (!is_over(position)) {
        std::string message;
        if (must_pass(position)) {
            message = to_string(position.to_move) + " has no move, and passes.";
            position = pass(position);
        }
        const std::optional<Square> square = ask_for_move(position, message);
        if (!square) return;
        position = play(position, *square);
    }
    draw(position.board, result(position.board));
    read_line("Press Enter to leave.");
}

}  // namespace

int main() {
    initscr();
    cbreak();
    play_game();
    endwin();
}
