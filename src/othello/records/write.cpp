#include "othello/records/write.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "othello/records/ggf_escapes.hpp"

namespace othello::records {
namespace {

struct Turn {
    Color color;
    Move move;
};

/// The moves with their colours, and the passes between them.
std::vector<Turn> turns_of(const Record& record) {
    std::vector<Turn> turns;
    Position position = record.start();
    for (const Square square : record.moves()) {
        if (must_pass(position)) turns.push_back({position.to_move, std::nullopt});
        position = skip_forced_pass(position);
        turns.push_back({position.to_move, square});
        position = play(position, square);
    }
    return turns;
}

char letter(Color color) { return color == Color::Black ? 'B' : 'W'; }

/// Adds a piece, on a new line if this one would pass 79 columns.
void append_wrapped(std::string& lines, std::string_view gap, const std::string& piece) {
    const auto used = lines.size() - (lines.rfind('\n') + 1);
    if (used > 0) lines += used + gap.size() + piece.size() > 79 ? "\n" : gap;
    lines += piece;
}

std::string pgn_date(const std::string& date) {
    return text::replaced(date, "-", ".") +
           std::string("????.??.??").substr(std::min<std::size_t>(date.size(), 10));
}

std::string fen(const Position& position) {
    std::vector<std::string> rows;
    const auto cells = text::replaced(text::replaced(to_string(position), "X", "p"), "O", "P");
    for (std::size_t row = board_size; row-- > 0;) {
        rows.push_back(cells.substr(row * board_size, board_size));
        for (int run = board_size; run > 0; --run)
            rows.back() = text::replaced(rows.back(), std::string(run, '-'), std::to_string(run));
    }
    return text::join(rows, "/") + (position.to_move == Color::Black ? " b" : " w") + " - - 0 1";
}

std::string pgn_tags(const Record& record) {
    const auto tag = [](const char* name, const std::string& value) {
        return fmt::format("[{} \"{}\"]\n", name,
                           value.empty() ? "?" : text::escaped(text::printable(value), "\"\\"));
    };
    const auto result = record.result();
    auto tags = tag("Event", record.event) + tag("Site", "") + tag("Date", pgn_date(record.date)) +
                tag("Round", "") + tag("Black", record.black) + tag("White", record.white) +
                tag("Result", score_text(result));
    if (result && result->by != Result::By::Play)
        tags += tag("Termination", result->by == Result::By::Time ? "time forfeit" : "resignation");
    if (record.start() != Position{}) tags += tag("SetUp", "1") + tag("FEN", fen(record.start()));
    return tags;
}

std::string write_pgn(const Record& record) {
    std::string moves;
    int number = 0;
    for (const auto& [color, move] : turns_of(record)) {
        const bool numbered = color == Color::Black || number == 0;
        const auto prefix =
            numbered ? std::to_string(++number) + (color == Color::Black ? ". " : "... ") : "";
        append_wrapped(moves, " ", prefix + (move ? to_string(*move) : "--"));
    }
    append_wrapped(moves, " ", score_text(record.result()));
    return pgn_tags(record) + '\n' + moves + "\n\n";
}

std::optional<double> margin_of(const Result& result) {
    if (result.score) return result.score->black - result.score->white;
    return result.winner ? result.margin : 0;
}

/// GGF tells the winner only by a margin. A forfeit counts 64; any other win without one is lost.
std::string ggf_result(const std::optional<Result>& result) {
    auto margin = result ? margin_of(*result) : std::nullopt;
    if (!margin && result && result->by != Result::By::Play)
        margin = result->winner == Color::Black ? square_count : -square_count;
    if (!margin) return "?";
    return fmt::format("{:+.3f}{}", *margin,
                       std::array{"", ":r", ":t"}[static_cast<int>(result->by)]);
}

/// Readers expect TI, and take no time for a game without clocks.
std::string ggf_time(const Record& record) {
    auto control =
        "TI[" + (record.black_time.empty() ? time_control_text(0, 0) : record.black_time) + "]";
    if (record.black_time == record.white_time || record.black_time.empty() ||
        record.white_time.empty())
        return control;
    return fmt::format("{}TB[{}]TW[{}]", control, record.black_time, record.white_time);
}

std::string write_ggf(const Record& record) {
    const auto property = [](const char* name, const std::string& value) {
        auto safe = text::printable(value);
        for (const auto& [character, code] : ggf_escapes)
            safe = text::replaced(safe, character, code);
        return safe.empty() ? "" : fmt::format("{}[{}]", name, safe);
    };
    auto board = text::replaced(to_string(record.start()), "X", "*");
    for (int at = square_count - board_size; at >= 0; at -= board_size) board.insert(at, " ");
    auto line = "(;GM[Othello]" + property("PC", record.event) +
                property("DT", text::replaced(record.date, "-", ".")) +
                property("PB", record.black) + property("PW", record.white) + ggf_time(record) +
                "TY[8]" + property("RE", ggf_result(record.result())) + "BO[8" + board + "]";
    for (const auto& [color, move] : turns_of(record))
        line += fmt::format("{}[{}]", letter(color), move ? to_string(*move) : "PA");
    return line + ";)\n";
}

std::string sgf_point(Square square) {
    return {static_cast<char>('a' + square.column()), static_cast<char>('a' + square.row())};
}

std::string sgf_result(const std::optional<Result>& result) {
    if (!result || !result->winner) return result ? "0" : "";
    const auto winner = fmt::format("{}+", letter(*result->winner));
    if (result->by != Result::By::Play)
        return winner + (result->by == Result::By::Time ? "T" : "R");
    const auto margin = margin_of(*result);
    return margin ? fmt::format("{}{:g}", winner, std::abs(*margin)) : winner;
}

std::string sgf_setup(const Position& start) {
    const auto points = [](std::string list, SquareSet squares) {
        for (const Square square : squares) list += '[' + sgf_point(square) + ']';
        return squares.empty() ? "" : list;
    };
    const SquareSet cleared(start.board.empties().bits() & ~Board::standard().empties().bits());
    return points("AB", start.board.discs(Color::Black)) +
           points("AW", start.board.discs(Color::White)) + points("AE", cleared) +
           fmt::format("PL[{}]\n", letter(start.to_move));
}

std::string write_sgf(const Record& record) {
    const auto property = [](const char* name, const std::string& value) {
        return value.empty()
                   ? ""
                   : fmt::format("{}[{}]\n", name, text::escaped(text::printable(value), "]\\"));
    };
    auto lines = "(;GM[2]FF[4]CA[UTF-8]SZ[8]\n" + property("EV", record.event) +
                 property("DT", record.date) + property("PB", record.black) +
                 property("PW", record.white) + property("RE", sgf_result(record.result())) +
                 sgf_setup(record.start());
    for (const auto& [color, move] : turns_of(record)) {
        if (move)
            append_wrapped(lines, "", fmt::format(";{}[{}]", letter(color), sgf_point(*move)));
    }
    return lines + ")\n";
}

}  // namespace

std::optional<Format> format_named(std::string_view name) {
    const auto word = text::lower(name);
    if (word == "transcript" || word == "txt") return Format::Transcript;
    if (word == "pgn") return Format::Pgn;
    if (word == "ggf") return Format::Ggf;
    if (word == "sgf") return Format::Sgf;
    return std::nullopt;
}

std::string score_text(const std::optional<Result>& result) {
    if (!result) return "*";
    if (result->score) return fmt::format("{}-{}", result->score->black, result->score->white);
    return !result->winner ? "1/2-1/2" : result->winner == Color::Black ? "1-0" : "0-1";
}

std::string write_record(const Record& record, Format format) {
    switch (format) {
        case Format::Pgn: return write_pgn(record);
        case Format::Ggf: return write_ggf(record);
        case Format::Sgf: return write_sgf(record);
        case Format::Transcript: break;
    }
    return transcript(record.start(), record.moves()) + '\n';
}

}  // namespace othello::records
