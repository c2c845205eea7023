#include <algorithm>
#include <map>

#include "othello/records/fields.hpp"
#include "othello/records/readers.hpp"
#include "othello/records/tokens.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

using Row = std::vector<std::string>;

/// Whether a column has moves, as under "Moves", "game_moves" or "Move 12".
bool names_moves(std::string_view heading) {
    heading = text::trim(heading.substr(0, heading.find_last_not_of("0123456789") + 1));
    for (const auto* name : {"m", "move", "moves", "game moves", "move list", "transcript",
                             "sequence", "record", "kifu", "棋譜", "lances", "position"}) {
        if (heading == name) return true;
    }
    return false;
}

/// The order in which a column's moves are played. A column without a heading comes last.
int number_in(std::string_view heading) {
    if (heading == "position") return -1;
    return text::to_number(heading.substr(heading.find_last_not_of("0123456789") + 1))
        .value_or(heading.empty() ? 1000 : 0);
}

/// The headings in lower case, if the row is one that names the moves or both players.
std::optional<Row> headings_of(Row row) {
    for (auto& cell : row) cell = text::trim(text::replaced(text::searchable(cell), "_", " "));
    const auto known = std::ranges::count_if(
        row, [](const auto& cell) { return is_field(cell) || names_moves(cell); });
    const bool has_moves = std::ranges::any_of(
        row, [](const auto& cell) { return cell.size() > 2 && leading_square(cell); });
    return known >= 2 && !has_moves ? std::optional(row) : std::nullopt;
}

std::optional<Row> headings_on(std::string_view line, char delimiter) try {
    if (line.size() > 4096 || pgn::begins_tag(line)) return std::nullopt;
    return headings_of(text::take_row(line, delimiter));
} catch (const std::runtime_error&) {
    return std::nullopt;  // A quote that is never closed: this is no spreadsheet.
}

/// Reads a row as a game. Its moves are in the move columns, or else in any unused cell.
Record record_of(const Row& headings, const Row& row) {
    const bool named = std::ranges::any_of(headings, names_moves);
    std::multimap<int, std::string> moves;
    Fields fields;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const auto heading = i < headings.size() ? headings[i] : "";
        const auto cell = text::normalised(text::trim(row[i]));
        const bool has_moves = named && !heading.empty() ? names_moves(heading)
                                                         : leading_square(cell) || is_pass(cell);
        if (is_field(heading))
            set_field(fields, heading, text::trim(row[i]));
        else if (has_moves)
            moves.emplace(named ? number_in(heading) : 0, text::replaced(cell, "\n", " "));
    }
    std::string line;
    for (const auto& [number, cell] : moves) line += cell + " ";
    Record record = read_cell(text::trim(line));
    static_cast<Fields&>(record) = fields;
    return record;
}

}  // namespace

bool read_spreadsheet(std::string_view content, Context& context) {
    std::optional<Row> headings;
    char delimiter = ',';
    const auto start = content;
    std::string_view title;
    for (int lines = 0; lines < 10 && !headings; ++lines) {
        title = {start.begin(), content.begin()};
        const auto line = text::take_line(content);
        delimiter = text::delimiter_of(line);
        headings = headings_on(line, delimiter);
    }
    if (!headings) return false;
    read_text(title, context, false);
    while (!content.empty()) {
        const auto line = context.line_of(content);
        const Row row = text::take_row(content, delimiter);
        const auto filled =
            std::ranges::count_if(row, [](const auto& cell) { return !text::trim(cell).empty(); });
        if (filled == 0 || headings_of(row)) continue;
        Record record = record_of(*headings, row);
        record.line = line;
        // A row without moves is a total or a note below the games.
        if (record.problem == no_moves_in(""))
            context.warn(line, text::tr("this row has no moves, and is left out"));
        else
            context.give(record, content);
    }
    return true;
}

}  // namespace othello::records
