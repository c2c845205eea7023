#include "othello/records/write.hpp"

#include <utility>

#include "base/format.hpp"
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

/// Where a PGN's move numbers stand. A number counts a move of each colour.
struct Count {
    int number = 0;
    bool interrupted = true;  ///< So White's move needs its number again.

    std::string label(Color color, Move move) {
        number += color == Color::Black || number == 0 ? 1 : 0;
        const bool shown = std::exchange(interrupted, false) || color == Color::Black;
        return (shown ? std::to_string(number) + (color == Color::Black ? ". " : "... ") : "") +
               (move ? to_string(*move) : "--");
    }
};

/// PGN has no escapes, so a comment with a brace in it takes the rest of its line instead.
void append_pgn_comment(std::string& lines, const Annotations::Node& node, Count& count) {
    const auto words = text::join({node.lead ? fmt::format("[%eval {:+g}]", *node.lead) : "",
                                   text::replaced(node.comment, "\n", " ")},
                                  " ");
    if (words.empty()) return;
    count.interrupted = true;
    append_wrapped(
        lines, " ",
        words.find_first_of("{}") == std::string::npos ? "{" + words + "}" : "; " + words + "\n");
}

/// The line that begins with `first`, and all its variations.
void append_pgn_line(std::string& lines, const Annotations& tree, std::size_t first, Count count,
                     const char* opener) {
    for (std::size_t id = first;; id = tree.nodes[id].children.front()) {
        const auto& node = tree.nodes[id];
        const auto& parent = tree.nodes[node.parent];
        const Color mover = parent.position.to_move;
        const Count before{count.number};
        append_wrapped(lines, " ", std::exchange(opener, "") + count.label(mover, node.move));
        append_pgn_comment(lines, node, count);
        for (std::size_t i = 1; id == parent.children[0] && i < parent.children.size(); ++i) {
            append_pgn_line(lines, tree, parent.children[i], before, "(");
            lines += ')';
            count.interrupted = true;
        }
        if (node.children.empty()) return;
        if (node.position.to_move == mover)
            append_wrapped(lines, " ", count.label(opponent(mover), {}));
    }
}

void append_pgn_tree(std::string& lines, const Annotations& tree, const Position& start) {
    Count count;
    append_pgn_comment(lines, tree.nodes[0], count);
    if (tree.nodes[0].children.empty()) return;
    if (must_pass(start)) append_wrapped(lines, " ", count.label(start.to_move, {}));
    append_pgn_line(lines, tree, tree.nodes[0].children[0], count, "");
}

std::string write_pgn(const Record& record) {
    std::string moves;
    if (record.annotations) {
        append_pgn_tree(moves, *record.annotations, record.start());
    } else {
        Count count;
        for (const auto& [color, move] : turns_of(record))
            append_wrapped(moves, " ", count.label(color, move));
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

/// For the mover. GGF has no place for a comment or a variation.
std::string ggf_value(std::optional<double> lead, Color mover) {
    return lead ? fmt::format("/{:.2f}", mover == Color::Black ? *lead : 0 - *lead) : "";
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
    std::size_t node = 0;
    for (const auto& [color, move] : turns_of(record)) {
        line += fmt::format("{}[{}", letter(color), move ? to_string(*move) : "PA");
        if (move && record.annotations) {
            node = record.annotations->nodes[node].children.front();
            line += ggf_value(record.annotations->nodes[node].lead, color);
        }
        line += ']';
    }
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

std::string sgf_move(Color color, Square square) {
    return fmt::format(";{}[{}]", letter(color), sgf_point(square));
}

/// An opening bracket is escaped too, so that no line of a comment looks like a new game.
std::string sgf_notes(const Annotations::Node& node) {
    return (node.lead ? fmt::format("V[{:g}]", *node.lead) : "") +
           (node.comment.empty() ? "" : "C[" + text::escaped(node.comment, "[]\\") + "]");
}

void append_sgf_children(std::string& lines, const Annotations& tree,
                         const Annotations::Node& parent) {
    const bool branches = parent.children.size() > 1;
    for (const std::size_t child : parent.children) {
        const auto& node = tree.nodes[child];
        append_wrapped(
            lines, "",
            (branches ? "(" : "") + sgf_move(parent.position.to_move, node.move) + sgf_notes(node));
        append_sgf_children(lines, tree, node);
        if (branches) lines += ')';
    }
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
    if (const auto& tree = record.annotations) {
        append_sgf_children(lines += sgf_notes(tree->nodes[0]), *tree, tree->nodes[0]);
    } else {
        for (const auto& [color, move] : turns_of(record)) {
            if (move) append_wrapped(lines, "", sgf_move(color, *move));
        }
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
