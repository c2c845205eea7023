#include "othello/records/write.hpp"

#include <utility>

#include "extras/records/pgn/move_text.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/sgf_properties.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

using pgn::append_wrapped;

char letter(Color color) { return color == Color::Black ? 'B' : 'W'; }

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
        return pgn::tag_line(name, value.empty() ? "?" : value);
    };
    auto others = tags_to_write(record);
    const auto take = [&](const char* name) {
        const auto found = std::ranges::find(others, name, &game::Tag::name);
        const auto line = tag(name, found == others.end() ? "" : found->value);
        if (found != others.end()) others.erase(found);
        return line;
    };
    const auto date =
        text::replaced(record.date, "-", ".") +
        std::string("????.??.??").substr(std::min<std::size_t>(record.date.size(), 10));
    auto tags = tag("Event", record.event) + take("Site") + tag("Date", date) + take("Round") +
                tag("Black", record.black) + tag("White", record.white) +
                tag("Result", pgn::result_text(record.result()));
    for (const auto& [name, value] : others) tags += pgn::tag_line(name, value);
    if (record.start() != Position{}) tags += tag("SetUp", "1") + tag("FEN", fen(record.start()));
    return tags;
}

/// A move with its number. Turns count from 0 and Black's are even. White's move is numbered only
/// if something has `interrupted` the pair.
std::string pgn_move(int turn, Move move, bool interrupted) {
    const auto number = std::to_string(turn / 2 + 1);
    return (turn % 2 == 0 ? number + ". "
            : interrupted ? number + "... "
                          : "") +
           (move ? to_string(*move) : "--");
}

std::string pgn_tree(const Tree& tree, const Position& start) {
    // For each node: the turn of the next move, and whether a pass comes before that move.
    std::vector<std::pair<int, bool>> next;
    for (game::NodeId id = 0; id < tree.size(); ++id) {
        const int turn =
            id == game::root ? static_cast<int>(start.to_move) : next[tree[id].parent].first + 1;
        const bool passes = turn % 2 != static_cast<int>(tree[id].state.to_move);
        next.emplace_back(turn + (passes ? 1 : 0), passes);
    }
    return pgn::move_text(tree, [&](game::NodeId id, bool interrupted) {
        const auto [turn, passes] = next[tree[id].parent];
        if (!passes || tree[tree[id].parent].children[0] != id)
            return pgn_move(turn, tree[id].move, interrupted);
        return pgn_move(turn - 1, {}, interrupted) + " " + pgn_move(turn, tree[id].move, false);
    });
}

std::string write_pgn(const Record& record) {
    std::string moves;
    if (record.annotations) {
        moves = pgn_tree(*record.annotations, record.start());
    } else {
        int turn = static_cast<int>(record.start().to_move);
        for (const Turn& made : turns_of(record.start(), record.moves()))
            append_wrapped(moves, " ", pgn_move(turn++, made.move, moves.empty()));
    }
    append_wrapped(moves, " ", pgn::result_text(record.result()));
    return pgn_tags(record) + '\n' + moves + "\n\n";
}

std::optional<double> margin_of(const Result& result) {
    if (result.score) return result.score->first - result.score->second;
    return result.winner ? result.margin : 0;
}

/// The result as GGF writes it, which is a margin. A forfeit counts as 64, and any other win
/// without a margin is written as unknown.
std::string ggf_result(const std::optional<Result>& result) {
    auto margin = result ? margin_of(*result) : std::nullopt;
    if (!margin && result && result->by != Result::By::Rules)
        margin = result->winner == black_side ? square_count : -square_count;
    if (!margin) return "?";
    const auto* early = result->by == Result::By::Time ? ":t" : ":r";
    return fmt::format("{:+.3f}{}", *margin, result->by == Result::By::Rules ? "" : early);
}

std::string write_ggf(const Record& record) {
    const auto property = [](const char* name, const std::string& value) {
        const auto safe = text::percent_coded(text::printable(value), ggf_specials);
        return safe.empty() ? "" : fmt::format("{}[{}]", name, safe);
    };
    auto board = text::replaced(to_string(record.start()), "X", "*");
    for (int at = square_count - board_size; at >= 0; at -= board_size) board.insert(at, " ");
    // Other programs expect TI, so a game without clocks has a time of zero.
    const auto& [black, white] = record.time_controls;
    auto clocks = fmt::format("TI[{}]", black.empty() ? time_control_text(0, 0) : black);
    if (black != white && !black.empty() && !white.empty())
        clocks += fmt::format("TB[{}]TW[{}]", black, white);
    auto line = "(;GM[Othello]" + property("PC", record.event) +
                property("DT", text::replaced(record.date, "-", ".")) +
                property("PB", record.black) + property("PW", record.white) +
                property("RB", tag_value(record, "BlackElo")) +
                property("RW", tag_value(record, "WhiteElo")) + clocks + "TY[8]" +
                property("RU", record.given_moves > 0 ? "xot" : "") +
                property("RE", ggf_result(record.result())) + "BO[8" + board + "]";
    std::size_t node = 0;
    for (const auto& [color, move] : turns_of(record.start(), record.moves())) {
        line += fmt::format("{}[{}", letter(color), move ? to_string(*move) : "PA");
        if (move && record.annotations) {
            node = (*record.annotations)[node].children.front();
            if (const auto& value = (*record.annotations)[node].value)  // From the mover's side.
                line += fmt::format("/{:.2f}", 1.0 * value->score / game::Value::per_unit);
        }
        line += ']';
    }
    return line + ";)\n";
}

std::string sgf_point(Square square) {
    return {static_cast<char>('a' + square.column()), static_cast<char>('a' + square.row())};
}

std::string sgf_result(const Record& record) {
    const auto result = record.result();
    if (!result) return tag_value(record, "Termination") == "void" ? "Void" : "";
    if (!result->winner) return "0";
    const auto winner = fmt::format("{}+", letter(color_of(*result->winner)));
    if (result->by == Result::By::Forfeit) return winner + "F";
    if (result->by != Result::By::Rules)
        return winner + (result->by == Result::By::Time ? "T" : "R");
    const auto margin = margin_of(*result);
    return margin ? fmt::format("{}{:g}", winner, std::abs(*margin)) : winner;
}

std::string sgf_dates(const Record& record) {
    const auto days = tag_value(record, "Dates");
    return days.starts_with(record.date + ",") ? days : record.date;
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

std::string sgf_notes(const Tree& tree, game::NodeId id) {
    const game::Notes& notes = tree[id].notes;
    return sgf_marks(notes.marks) + sgf_node_tags(pgn::tags_at(tree, id), id == game::root) +
           (notes.comment.empty() ? "" : sgf_property("C", text::trim(notes.comment)));
}

void append_sgf_children(std::string& lines, const Tree& tree, game::NodeId parent) {
    const bool branches = tree[parent].children.size() > 1;
    for (const game::NodeId child : tree[parent].children) {
        append_wrapped(lines, "",
                       (branches ? "(" : "") +
                           sgf_move(tree[parent].state.to_move, *tree[child].move) +
                           sgf_notes(tree, child));
        append_sgf_children(lines, tree, child);
        if (branches) lines += ')';
    }
}

/// The game's tags in SGF. The time control goes in TM and OT; DT and RE may have told others.
std::string sgf_tags(const Record& record) {
    std::string clock;
    auto tags = tags_to_write(record);
    std::erase_if(tags, [&](const game::Tag& tag) {
        if (tag.name == "Dates") return tag.value == sgf_dates(record);
        if (tag.name == "Termination")
            return tag_value(record, tag.name).empty() || sgf_result(record) == "Void";
        if (tag.name != "TimeControl" || !tag_value(record, tag.name).empty()) return false;
        const auto parts = text::split(tag.value, "+");
        clock = fmt::format("TM[{}]", parts[0]) +
                (parts.size() > 1 ? fmt::format("OT[{} fischer]\n", parts[1]) : "\n");
        return true;
    });
    return clock + sgf_game_tags(tags);
}

std::string write_sgf(const Record& record) {
    const auto property = [](const char* name, const std::string& value) {
        return value.empty() ? "" : sgf_property(name, text::printable(value)) + '\n';
    };
    auto lines = "(;GM[2]FF[4]CA[UTF-8]SZ[8]\n" + property("EV", record.event) +
                 property("DT", sgf_dates(record)) + property("PB", record.black) +
                 property("PW", record.white) + property("RE", sgf_result(record)) +
                 sgf_tags(record) + sgf_setup(record.start());
    if (const auto& tree = record.annotations) {
        append_sgf_children(lines += sgf_notes(*tree, game::root), *tree, game::root);
    } else {
        for (const auto& [color, move] : turns_of(record.start(), record.moves())) {
            if (move) append_wrapped(lines, "", sgf_move(color, *move));
        }
    }
    return lines + ")\n";
}

}  // namespace

std::vector<Turn> turns_of(Position position, std::span<const Square> moves) {
    std::vector<Turn> turns;
    for (const Square square : moves) {
        const Position before = fast::skip_forced_pass(position);
        if (before != position) turns.push_back({position.to_move, std::nullopt});
        turns.push_back({before.to_move, square});
        position = fast::play(before, square);
    }
    return turns;
}

std::optional<Format> format_named(std::string_view name) {
    const auto word = text::lower(name);
    if (word == "transcript" || word == "txt") return Format::Transcript;
    if (word == "pgn") return Format::Pgn;
    if (word == "ggf") return Format::Ggf;
    if (word == "sgf") return Format::Sgf;
    return std::nullopt;
}

std::string write_record(const Record& record, Format format) {
    switch (format) {
        case Format::Pgn: return write_pgn(record);
        case Format::Ggf: return write_ggf(record);
        case Format::Sgf: return write_sgf(record);
        case Format::Transcript: break;
    }
    if (record.moves().empty()) return to_string(record.start()) + '\n';
    return transcript(record.start(), record.moves()) + '\n';
}

std::vector<Detail> left_out(const Record& record, Format format) {
    std::vector<Detail> details;
    const auto add_if = [&](bool lost, Detail detail) {
        if (lost) details.push_back(detail);
    };
    if (format == Format::Pgn || format == Format::Sgf) {
        add_if(std::ranges::count(record.time_controls.first, '/') == 2 &&
                   record.time_controls.first.find(':') != std::string::npos,
               Detail::Overtime);
        return details;
    }
    const bool bare = format == Format::Transcript;
    const auto result = record.stated_result ? record.result() : std::nullopt;
    const bool told_by_moves = result && result->by == Result::By::Rules && is_over(record.end());
    const bool lacks_margin = result && result->by == Result::By::Rules && result->winner &&
                              !result->score && !result->margin;
    add_if(bare ? result && !told_by_moves : lacks_margin, Detail::Result);
    add_if(bare && !(record.black.empty() && record.white.empty()), Detail::Names);
    add_if(bare && record.time_controls.first.find_first_of("123456789") != std::string::npos,
           Detail::Clocks);
    add_if(bare && !(record.event.empty() && record.date.empty()), Detail::Tags);
    add_if(result && result->by == Result::By::Forfeit, Detail::Tags);
    for (const game::Tag& tag : record.tags) {
        const bool has_place_in_ggf = tag.name == "BlackElo" || tag.name == "WhiteElo" ||
                                      (tag.name == "Variant" && record.given_moves > 0);
        add_if(bare || !has_place_in_ggf, Detail::Tags);
    }
    for (game::NodeId id = 0; record.annotations && id < record.annotations->size(); ++id) {
        const Tree::Node& node = (*record.annotations)[id];
        add_if(!node.notes.comment.empty(), Detail::Comments);
        add_if(!node.notes.marks.empty() || !node.notes.tags.empty(), Detail::Marks);
        add_if(bare && node.value, Detail::Values);
        add_if(node.children.size() > 1, Detail::Variations);
    }
    return details;
}

}  // namespace othello::records
