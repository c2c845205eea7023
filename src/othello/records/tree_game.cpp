#include "othello/records/tree_game.hpp"

#include <ranges>
#include <utility>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/ggf_escapes.hpp"

namespace othello::records {
namespace {

/// Reads f5 as "f5" or "fe".
std::optional<Square> read_point(std::string_view point) {
    const auto word = text::lower(text::trim(point));
    if (word.size() != 2) return std::nullopt;
    return Square::at(word[1] - (word[1] >= 'a' ? 'a' : '1'), word[0] - 'a');
}

std::string text_of_value(std::string_view value) {
    const auto joined = text::replaced(text::replaced(value, "\r\n", "\n"), "\\\n", "");
    return text::unescaped(joined, "\\[]:");
}

bool is_tree_pass(std::string_view word) { return word.empty() || is_pass(word) || word == "tt"; }

/// In GGF an evaluation may follow.
std::string_view move_of(std::string_view value) {
    return text::trim(value.substr(0, value.find('/')));
}

}  // namespace

void TreeGame::apply(std::string_view name, std::string_view value) {
    if (name == "b" || name == "w")
        return read_move(name == "b" ? Color::Black : Color::White, value);
    if (name == "c" || name == "gc" || !fits(record_, value)) return;  // Comments may be long.
    if (name == "gm") kind_ = text::lower(text::trim(value));
    if (name == "pb") set_field(record_, "black", text_of_value(value));
    if (name == "pw") set_field(record_, "white", text_of_value(value));
    if (name == "ev") set_field(record_, "event", text_of_value(value));
    if (name == "pc") place_ = text_of_value(value);
    if (name == "dt") set_field(record_, "date", text_of_value(value));
    if (name == "re") record_.stated_result = parse_margin(value);
    if (name == "sz" && text::trim(value) != "8" && value != "8:8") record_.fail_board_size(value);
    if (name == "ty") read_type(value);
    if (name == "ti" || name == "tb" || name == "tw" || name == "tm")
        read_time(name, text::trim(value));
    if (name == "bo") read_board(value);
    if (name == "ab") set_cells(Cell::Black, value);
    if (name == "aw") set_cells(Cell::White, value);
    if (name == "ae") set_cells(Cell::Empty, value);
    if (name == "pl")
        to_move_ = text::lower(value) == "w" || value == "2" ? Color::White : Color::Black;
}

void TreeGame::read_move(Color color, std::string_view value) {
    fix_start(color);
    record_.charge(color, value);
    const auto word = move_of(value);
    const auto square = word.size() == 2 ? read_point(word) : std::nullopt;
    if (square || is_tree_pass(word)) return record_.play(square, color);
    record_.fail_not_a_square(word);
}

void TreeGame::read_type(std::string_view value) {
    if (value.starts_with("10") || value.starts_with("s10")) record_.fail_board_size("10");
    if (value.find('a') != std::string_view::npos)
        record_.fail(
            text::tr("this is anti-Othello, where fewer discs win, and that is not played here"));
}

/// SGF's TM is in seconds, and its TB and TW are no times at all.
void TreeGame::read_time(std::string_view name, std::string_view value) {
    if (value.find_first_not_of("0123456789:/.,N") != std::string_view::npos) return;
    const auto seconds =
        name == "tm" ? text::to_number<unsigned>(value.substr(0, value.find('.'))) : std::nullopt;
    const auto control =
        seconds ? time_control_text(*seconds, 0) : std::string(name == "tm" ? "" : value);
    if (name != "tw") record_.black_time = control;
    if (name != "tb") record_.white_time = control;
}

void TreeGame::read_board(std::string_view value) {
    value = text::trim(value);
    const auto size = value.substr(0, value.find_first_not_of("0123456789"));
    if (size != "8") return record_.fail_board_size(size.empty() ? "missing" : size);
    try {
        record_.set_start(parse_position(value.substr(1)));
        started_ = true;
    } catch (const NotationError& error) {
        record_.fail(std::string("BO: ") + error.what());
    }
}

/// The value is a point, or two corners of a rectangle.
void TreeGame::set_cells(Cell cell, std::string_view value) {
    if (value.empty()) return;
    if (started_) return record_.fail_at_move(text::tr("the board is set up again in mid-game"));
    const auto first = read_point(value.substr(0, value.find(':')));
    const auto last = read_point(value.substr(value.find(':') + 1));
    if (!first || !last) return record_.fail_not_a_square(value);
    for (int row = first->row(); row <= last->row(); ++row) {
        for (int column = first->column(); column <= last->column(); ++column) {
            board_.set(*Square::at(row, column), cell);
            cells_given_.insert(*Square::at(row, column));
        }
    }
}

/// A setup that leaves the centre alone, such as a handicap, adds to the usual four discs.
void TreeGame::fix_start(std::optional<Color> first_mover) {
    if (std::exchange(started_, true)) return;
    const auto centre = ~Board::standard().empties().bits();
    if (centre & cells_given_.bits()) {
        for (const Square square : SquareSet(centre & ~cells_given_.bits()))
            board_.set(square, Cell::Empty);
    }
    if (!to_move_ && !cells_given_.empty()) to_move_ = first_mover;
    record_.set_start({board_, to_move_.value_or(Color::Black)});
}

void NodeNotes::take(std::string_view name, std::string_view value, Annotator& annotator) {
    const bool is_move = name == "b" || name == "w";
    if (is_move && !move_.empty()) hand_to(annotator);
    if (is_move) move_ = move_of(value);
    if (name == "c" || name == "gc") comment_ += text_of_value(value) + '\n';
    if (name == "v") lead_ = text::to_number<double>(text::replaced(text::trim(value), "+", ""));
}

void NodeNotes::hand_to(Annotator& annotator) {
    if (!is_tree_pass(move_)) annotator.play(read_point(move_), move_);
    annotator.comment(comment_);
    if (lead_) annotator.value(*lead_);
    *this = {};
}

Record TreeGame::finish() {
    fix_start(std::nullopt);
    if (kind_ == "othello" || kind_ == "reversi") {
        if (record_.event.empty()) set_field(record_, "event", place_);
        for (std::string* field : {&record_.black, &record_.white, &record_.event}) {
            for (const auto& [character, code] : std::views::reverse(ggf_escapes))
                *field = text::replaced(*field, code, character);
        }
    } else if (kind_ == "1" || (kind_.empty() && !record_.problem.empty())) {
        record_.problem = text::tr("this is a game of Go, not Othello, which has GM[2]");
    } else if (!kind_.empty() && kind_ != "2") {
        record_.problem = text::tr("this is not Othello but GM[{}]", text::excerpt(kind_));
    }
    return std::move(record_);
}

}  // namespace othello::records
