#include "othello/records/board_text.hpp"

#include <algorithm>
#include <ranges>

#include "extras/records/pgn/reading.hpp"
#include "othello/records/tokens.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

constexpr std::string_view between_cells = " \t/|,\"";
constexpr std::size_t whole_board = square_count;

char cell_of(char32_t symbol) {
    const auto among = [&](std::u32string_view symbols) {
        return symbols.find(symbol) != std::u32string_view::npos;
    };
    return among(U"Xx*Bb@●⚫⬤")   ? 'X'
           : among(U"OoWw○⚪◯〇") ? 'O'
           : among(U"-._+·・□🟩") ? '-'
                                  : '?';
}

/// A word's characters as X, O and -, with ? for any that is no cell.
std::string cells_of(std::string_view word) {
    // "Bob" and "wow" are not cells: no board mixes B and W with X and O.
    const bool mixed = word.find_first_of("BbWw") < word.size() - 1 &&
                       word.find_first_of("XxOo") != std::string_view::npos;
    std::string cells;
    while (!word.empty()) cells += cell_of(text::take_character(word));
    return mixed ? std::string(cells.size(), '?') : cells;
}

std::string_view first_word(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(between_cells)));
    return text.substr(0, text.find_first_of(" \t/|,\";%#"));
}

/// Takes words for as long as they are cells, until there are `enough`.
Cells take_cells(std::string_view text, std::size_t enough) {
    Cells found{"", text};
    while (found.cells.size() < enough) {
        const auto word = first_word(found.rest);
        const auto cells = word.empty() ? "?" : cells_of(word);
        // A long word with a slip in it is still meant for a board.
        if (std::ranges::count(cells, '?') * 12 > std::ssize(cells)) break;
        found.cells += cells;
        found.rest = {word.end(), text.end()};
    }
    return found;
}

/// Whether there is more than one kind of cell, unlike in a ruled line of dashes or stars.
bool is_varied(std::string_view cells) {
    return cells.find_first_not_of(cells.substr(0, 1)) != std::string_view::npos;
}

/// The FEN board on a line, which may begin with a label.
std::optional<Cells> fen_on(std::string_view line) {
    const auto slash = line.find('/');
    if (slash > 24) return std::nullopt;
    line.remove_prefix(line.find_last_of(" :\"", slash) + 1);
    const auto rows = line.substr(0, line.find_first_not_of("12345678pP/"));
    if (std::ranges::count(rows, '/') != board_size - 1 ||
        rows.find_first_of("pP") == std::string_view::npos)
        return std::nullopt;
    return Cells{fen_cells(rows), line.substr(rows.size())};
}

/// A GGS board's cells and side to move, without the size and the brackets around them.
std::string_view without_ggs_frame(std::string_view line) {
    const auto size = line.find_first_not_of("BO[ ");
    if (line.size() < whole_board || size > 4 || !line.substr(size).starts_with("8 ")) return line;
    return line.substr(0, line.find(']')).substr(size + 2);
}

}  // namespace

std::string fen_cells(std::string_view rows) {
    std::string cells;
    const auto parts = text::split(rows, "/");
    for (const auto row : std::views::reverse(parts)) {
        for (const char symbol : row) {
            if (symbol >= '1' && symbol <= '8')
                cells.append(symbol - '0', '-');
            else
                cells += symbol == 'p' ? 'X' : symbol == 'P' ? 'O' : '?';
        }
        if (cells.size() % board_size != 0) cells += '?';
    }
    return cells;
}

std::optional<Cells> board_on(std::string_view line) {
    if (auto fen = fen_on(line)) return fen;
    line = without_ggs_frame(line);
    Cells found = take_cells(line, whole_board);
    // After an id or a label, only a board in one piece counts.
    for (auto rest = line;
         found.cells.empty() && rest.size() >= whole_board && !leading_square(first_word(rest));) {
        rest = {std::min(first_word(rest).end() + 1, line.end()), line.end()};
        if (first_word(rest).size() >= whole_board) found = take_cells(rest, whole_board);
    }
    const std::string_view taken(line.begin(), found.rest.begin());
    const auto words = text::split(taken, between_cells);
    const bool side_apart = words.size() > 1 && words.back().size() == 1 &&
                            cells_of(words[words.size() - 2]).size() > 1;
    // A lone letter after 63 cells is the side to move, not the 64th cell. A cell after the side
    // makes the board too long.
    if (side_apart && found.cells.size() == whole_board) found.cells.pop_back();
    if (found.cells.size() > whole_board) found.cells += take_cells(found.rest, 1).cells;
    if (found.cells.size() >= whole_board - 8 && (is_varied(found.cells) || side_on(found.rest)))
        return found;
    const bool is_attempt = found.cells.size() >= 4 && is_varied(found.cells) &&
                            first_word(found.rest).empty() &&
                            found.cells.find_first_of("XO") != std::string::npos;
    return is_attempt ? std::optional(found) : std::nullopt;
}

std::optional<Cells> row_on(std::string_view line) {
    if (line.size() > 1 && line[0] >= '1' && line[0] <= '8')
        line.remove_prefix(line[1] == ':' || line[1] == ')' ? 2 : 1);
    const auto cells = line.substr(0, line.find_first_of("12345678"));
    Cells found = take_cells(cells, board_size);
    found.rest = {found.rest.begin(), line.end()};
    const bool more = !take_cells({found.rest.begin(), cells.end()}, 1).cells.empty();
    return found.cells.size() == board_size && !more ? std::optional(found) : std::nullopt;
}

bool is_diagram_frame(std::string_view line) {
    std::string letters;
    for (const Token& token : line.size() < 128 ? scan(line) : std::vector<Token>())
        letters += token.text;
    return text::lower(letters) == "abcdefgh" || line.starts_with("+-") || line.starts_with("├") ||
           line.starts_with("┌") || line.starts_with("└");
}

std::optional<Color> side_on(std::string_view line) {
    const auto lowered = text::lower(line);
    const auto words = text::split(lowered, " \t.,:;()'=>\"");
    const bool says_so =
        pgn::has_phrase(line, {"to move", "to play", "turn", "side", "vez de", "vez do", "next"});
    if (words.size() != 1 && !says_so) return std::nullopt;
    // The last colour word counts, since a player's name may look like one.
    const auto named = std::find_if(words.rbegin(), words.rend(), color_named);
    return named == words.rend() ? std::nullopt : color_named(*named);
}

}  // namespace othello::records
