#include "othello/records/tree_game.hpp"

#include <algorithm>
#include <utility>

#include "othello/records/fields.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

/// Reads f5 as "f5" or "fe".
std::optional<Square> read_point(std::string_view point) {
    const auto word = text::lower(text::trim(point));
    if (word.size() != 2) return std::nullopt;
    return Square::at(word[1] - (word[1] >= 'a' ? 'a' : '1'), word[0] - 'a');
}

/// Undoes SGF's escapes: a backslash keeps the next character as it is, or removes a line break.
std::string text_of_value(std::string_view value) {
    std::string words;
    for (auto at = value.find('\\'); at != std::string_view::npos; at = value.find('\\')) {
        words += value.substr(0, at);
        value.remove_prefix(at + 1);
        const auto next = value.substr(0, value.starts_with("\r\n") ? 2 : 1);
        if (next.find_first_of("\r\n") != 0) words += next;
        value.remove_prefix(next.size());
    }
    return words.append(value);
}

bool is_tree_pass(std::string_view word) { return word.empty() || is_pass(word) || word == "tt"; }

/// A move's value without the evaluation and time that GGF may add.
std::string_view move_of(std::string_view value) {
    return text::trim(value.substr(0, value.find('/')));
}

/// Builds a record from the properties along the main line.
class TreeGame {
public:
    /// `name` is in capitals, and `value` is as the file has it.
    void apply(std::string_view name, std::string_view value) {
        if (name == "B" || name == "W")
            return read_move(name == "B" ? Color::Black : Color::White, value);
        if (read_setup(name, value) || read_time(name, text::trim(value))) return;
        auto words = text_of_value(value);
        if (is_ggf()) words = text::percent_decoded(words, ggf_specials);
        if (name == "PB" || name == "PW" || name == "EV")
            set_field(record_, name == "PB" ? "black" : name == "PW" ? "white" : "event", words);
        else if (name == "DT")
            read_dates(words);
        else if (name == "RE" && text::lower(words) == "void")
            record_.tags.push_back({"Termination", "void"});
        else if (name == "RE")
            set_result(record_, words, true);
        else if (name == "PC" && is_ggf() && record_.event.empty())
            set_field(record_, "event", words);  // GGF has no property for the event.
        else if (!name.empty() && name != "FF" && name != "CA")
            record_.tags.push_back(game_tag_of(name, words));
    }

    Record finish() {
        fix_start(std::nullopt);
        if (kind_ == "1" || (kind_.empty() && !record_.problem.empty() && record_.moves().empty()))
            record_.refuse(text::tr("this is a game of Go, not Othello, which has GM[2]"));
        else if (!kind_.empty() && kind_ != "2" && !is_ggf())
            record_.refuse(text::tr("this is not Othello but GM[{}]", text::excerpt(kind_)));
        return std::move(record_);
    }

private:
    bool is_ggf() const { return kind_ == "othello" || kind_ == "reversi"; }

    /// Of several days, as in "2025-05-03,04", the first is the date, and a tag keeps them all.
    void read_dates(const std::string& days) {
        const auto comma = days.find_first_not_of("0123456789-, ") < days.size() ? std::string::npos
                                                                                 : days.find(',');
        set_field(record_, "date", days.substr(0, comma));
        if (comma != std::string::npos) record_.tags.push_back({"Dates", days});
    }

    /// Reads a property that says which game this is, or how it starts. False for other properties.
    bool read_setup(std::string_view name, std::string_view value) {
        if (name == "GM") {
            kind_ = text::lower(text::trim(value));
        } else if (name == "SZ") {
            if (text::trim(value) != "8" && value != "8:8") record_.fail_board_size(value);
        } else if (name == "TY") {
            if (value.starts_with("10") || value.starts_with("s10")) record_.fail_board_size("10");
            if (value.find('a') != std::string_view::npos) refuse_anti_othello(record_);
        } else if (name == "BO") {
            read_board(value);
        } else if (name == "AB" || name == "AW" || name == "AE") {
            set_cells(name == "AB" ? Cell::Black : name == "AW" ? Cell::White : Cell::Empty, value);
        } else if (name == "PL") {
            to_move_ = text::lower(value) == "w" || value == "2" ? Color::White : Color::Black;
        } else {
            return false;
        }
        return true;
    }

    void read_move(Color color, std::string_view value) {
        fix_start(color);
        record_.charge(color, value);
        const auto word = move_of(value);
        if (value.find('/') != std::string_view::npos) record_.has_unread_text = true;
        const auto square = read_point(word);
        if (square || is_tree_pass(word)) return record_.play(square, color);
        record_.fail_not_a_square(word);
    }

    /// Reads a time control. False for other properties, such as SGF's TB and TW, which are
    /// territory.
    bool read_time(std::string_view name, std::string_view value) {
        auto control = std::string(value);
        if (name == "TM") {
            const auto seconds = text::to_number<unsigned>(value.substr(0, value.find('.')));
            control = seconds > 0U ? time_control_text(*seconds, 0) : "";
        } else if (name == "OT") {
            const auto increment = text::to_number<unsigned>(text::replaced(value, " fischer", ""));
            const bool adds = increment && value.ends_with('r') &&
                              record_.time_controls.first.find('/') == std::string::npos;
            control = adds && !record_.time_controls.first.empty()
                          ? record_.time_controls.first + "/" + time_control_text(*increment, 0)
                          : "";
        } else if (name != "TI" && name != "TB" && name != "TW") {
            return false;
        }
        if (control.empty() || control.find_first_not_of("0123456789:/.,N") != std::string::npos)
            return false;
        if (name != "TW") record_.time_controls.first = control;
        if (name != "TB") record_.time_controls.second = control;
        return true;
    }

    void read_board(std::string_view value) {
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

    /// Sets the squares that `value` names: a point, or two corners of a rectangle.
    void set_cells(Cell cell, std::string_view value) {
        if (value.empty()) return;
        if (started_)
            return record_.fail_at_move(text::tr("the board is set up again in mid-game"));
        const auto first = read_point(value.substr(0, value.find(':')));
        const auto last = read_point(value.substr(value.find(':') + 1));
        if (!first || !last) return record_.fail_not_a_square(value);
        for (int row = first->row(); row <= last->row(); ++row) {
            for (int column = first->column(); column <= last->column(); ++column) {
                const Square square = Square::at(row, column).value();
                board_.set(square, cell);
                cells_given_.insert(square);
            }
        }
    }

    /// Settles the start. A setup that leaves the centre alone is added to the usual four discs.
    void fix_start(std::optional<Color> first_mover) {
        if (std::exchange(started_, true)) return;
        const auto centre = ~Board::standard().empties().bits();
        if (centre & cells_given_.bits()) {
            for (const Square square : SquareSet(centre & ~cells_given_.bits()))
                board_.set(square, Cell::Empty);
        }
        if (!to_move_ && !cells_given_.empty()) to_move_ = first_mover;
        record_.set_start({board_, to_move_.value_or(Color::Black)});
    }

    Record record_;
    std::string kind_;  ///< GM: "othello" in GGF and "2" in SGF.
    Board board_ = Board::standard();
    SquareSet cells_given_;
    std::optional<Color> to_move_;
    bool started_ = false;
};

/// One node's move and notes, which may come in any order.
struct NodeNotes {
    std::string_view move;
    Color color = Color::Black;
    std::vector<game::Tag> properties;

    /// Passes this node's move and notes to the annotator, and clears them.
    void hand_to(Annotator& annotator) {
        if (!is_tree_pass(move))
            play_if_legal(annotator,
                          color == annotator.state().to_move ? read_point(move) : std::nullopt,
                          move);
        const bool has_numbers = std::ranges::count(properties, "XM", &game::Tag::name) > 0;
        for (const auto& [name, value] : properties) {
            const auto mark = mark_of(name, text::trim(value));
            if (name == "C" || name == "GC")
                annotator.comment(value);
            else if (name == "XM")
                annotator.mark(pgn::mark_number("$" + value));
            else if (!mark)
                annotator.tag(node_tag_of(name, value));
            else if (!has_numbers)
                annotator.mark(mark);
        }
        *this = {};
    }
};

}  // namespace

Record read_main_line(TreeWalker& walker) {
    TreeGame game;
    const auto on_value = [&](std::string_view value) {
        if (walker.at_note())
            walker.has_notes = true;
        else if (walker.on_main_line)
            game.apply(walker.name, value);
    };
    walker.walk([](char) {}, on_value);
    Record record = game.finish();
    if (walker.cut_off)
        record.fail_at_move(text::tr("the game is cut off before its closing bracket"));
    return record;
}

Annotator read_annotations(TreeWalker walker, const Position& start) {
    Annotator annotator = annotator_from(start);
    NodeNotes node;
    const auto on_mark = [&](char mark) {
        node.hand_to(annotator);
        if (mark == '(') annotator.open(false);
        if (mark == ')') annotator.close();
    };
    const std::string& name = walker.name;
    walker.walk(on_mark, [&](std::string_view value) {
        if (name == "B" || name == "W") {
            // GGF has all its moves in one node, so any earlier move goes to the annotator.
            if (!node.move.empty()) node.hand_to(annotator);
            node.move = move_of(value);
            node.color = name == "B" ? Color::Black : Color::White;
        } else if (walker.at_note()) {
            node.properties.push_back({name, text_of_value(value)});
        } else if (!walker.on_main_line && (name == "AB" || name == "AW" || name == "AE")) {
            play_if_legal(annotator, std::nullopt, name);
        }
    });
    node.hand_to(annotator);
    return annotator;
}

}  // namespace othello::records
