// Transcripts and positions, among whatever else a file or a paste has around them.

#include <algorithm>

#include "othello/records/board_text.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/game_joiner.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

constexpr std::size_t max_line_bytes = 65'536;

/// Blanks the text from `open` to its closing bracket. Returns false if there is no such bracket.
bool blank_brackets(std::string& line, std::size_t open, char closer) {
    int depth = 0;
    for (std::size_t at = open; at < line.size(); ++at) {
        depth += (line[at] == line[open] ? 1 : 0) - (line[at] == closer ? 1 : 0);
        if (depth > 0) continue;
        line.replace(open, at + 1 - open, at + 1 - open, ' ');
        return true;
    }
    return false;
}

/// Takes out {comments}, (2. numbered variations) and, unless they are wanted, links.
void blank_asides(std::string& line, bool keep_links) {
    for (std::size_t at = line.find_first_of("{("); at < line.size();
         at = line.find_first_of("{(", at + 1)) {
        const auto dot = line.find_first_not_of("0123456789", at + 1);
        const bool variation = at > 0 && dot > at + 1 && dot < line.size() && line[dot] == '.';
        if ((line[at] == '{' || variation) &&
            !blank_brackets(line, at, line[at] == '{' ? '}' : ')'))
            break;
    }
    for (auto at = line.find("://"); at != std::string::npos && !keep_links;
         at = line.find("://", at)) {
        const auto begin = line.find_last_of(" \t,", at) + 1;
        const auto size = std::min(line.find_first_of(" \t,", at), line.size()) - begin;
        line.replace(begin, size, size, ' ');
    }
}

/// Tells what each line is: moves, a board, a row of a diagram, a field or mere text.
class TextReader {
public:
    TextReader(std::string_view content, Context& context, bool last_resort)
        : rest_(content), context_(context), last_resort_(last_resort) {}

    void read() {
        while (!rest_.empty()) {
            joiner_.line_number = context_.line_of(rest_);
            read_line(take_line());
        }
        end_diagram();
        joiner_.hand_over();
    }

private:
    /// The next line, without a comment in braces that runs over its end. Half a square at its end
    /// is carried to the line after.
    std::string take_line() {
        const auto first = text::take_line(rest_);
        if (first.size() > max_line_bytes) return std::string(first.substr(0, max_line_bytes + 1));
        glued_on_ = !carried_.empty();
        auto line = std::exchange(carried_, "") + text::normalised(first);
        const auto brace = line.rfind('{');
        const bool open = brace != std::string::npos && line.find('}', brace) == std::string::npos;
        if (const auto close = open ? rest_.substr(0, 4096).find_first_of("{}") : std::string::npos;
            close < rest_.size() && rest_[close] == '}') {
            rest_.remove_prefix(close + 1);
            line.resize(brace);
        }
        line = text::trim(line);
        const auto next = text::normalised(rest_.substr(0, 8)) + "  ";
        const bool cut = line.size() >= 3 && leading_square(line.substr(line.size() - 3)) &&
                         leading_square(line.substr(line.size() - 1) + next[0]) &&
                         std::string_view("0123456789.)").find(next[1]) == std::string::npos;
        if (cut) carried_ = line.back();
        return line.substr(0, line.size() - carried_.size());
    }

    void read_line(std::string line) {
        // Most lines of a large file are bare moves, which can be nothing else.
        if (diagram_.empty() && line.size() > 16 && line.size() <= max_line_bytes &&
            leading_square(line) && is_all_moves(line))
            return read_moves(line);
        const bool is_comment = line.starts_with('%') || line.starts_with("# ");
        if (is_comment) joiner_.has_remarks = true;
        if (line.empty() || is_comment || is_diagram_frame(line)) return;
        if (line.size() > max_line_bytes)
            return joiner_.begin_with_fault(text::tr("a line is longer than 65,536 bytes"));
        if (const auto row = row_on(line)) {
            if (diagram_.empty()) diagram_line_ = joiner_.line_number;
            diagram_ += row->cells;
            if (const auto side = side_on(row->rest)) announced_side_ = side;
            if (diagram_.size() == square_count) end_diagram();
            return;
        }
        end_diagram();
        if (read_field(line)) return;
        if (const auto board = board_on(line)) return read_board(*board);
        if (const auto side = side_on(line); side &&
                                             (joiner_.awaits_side() || scan(line).size() > 1) &&
                                             MoveLine(scan(line)).moves == 0)
            return read_side(*side);

        const bool has_notes = line.find_first_of("{(!?") != std::string::npos;
        blank_asides(line, last_resort_);
        read_moves(line);
        if (has_notes) joiner_.has_remarks = true;
    }

    void end_diagram() {
        const auto cells = std::exchange(diagram_, "");
        if (cells.find_first_of("XO") == std::string::npos || cells == "XXXXXXXX")
            return;  // It was a ruled line.
        const auto present = std::exchange(joiner_.line_number, diagram_line_);
        if (cells.size() == square_count)
            read_board({cells, ""});
        else
            joiner_.begin_with_fault(
                text::tr("a position is 64 cells, and this diagram has {} rows of 8",
                         cells.size() / board_size));
        joiner_.line_number = present;
    }

    void read_board(const Cells& board) {
        const auto size = board.cells.size();
        if (const auto slip = board.cells.find('?'); slip != std::string::npos)
            return joiner_.begin_with_fault(
                text::tr("character {} of the position is not X, O or -", slip + 1));
        if (size != square_count && (size != square_count + 1 || board.cells.back() == '-'))
            return joiner_.begin_with_fault(
                text::tr("a position is 64 cells and the side to move, not {} cells", size));
        joiner_.begin_position(parse_position(board.cells.substr(0, square_count) + 'X'));
        // What follows may be the side, moves, a comment, or the scores of an .obf problem.
        std::string rest(board.rest.substr(
            0, board.rest.find_first_of(board.rest.find(':') < board.rest.size() ? ";%#" : "%#")));
        const auto words = text::split(rest, " \t,;\"");
        auto side =
            size > square_count ? color_named(board.cells.substr(square_count)) : std::nullopt;
        if (!side && !words.empty())
            side = color_named(words[0]) ? color_named(words[0]) : side_on(rest);
        if (side || announced_side_) read_side(side ? *side : *announced_side_);
        announced_side_.reset();
        if (const MoveLine line(scan(rest)); line.moves > 0 && !line.may_be_title)
            joiner_.extend(line);
    }

    void read_side(Color side) {
        if (!joiner_.set_side(side)) announced_side_ = side;
    }

    /// Reads a line such as "Black: Ana". False if it is no such line.
    bool read_field(std::string_view line) {
        const auto colon = line.find(':');
        if (colon > 24) return false;
        const auto name = text::searchable(text::trim(line.substr(0, colon)));
        const auto value = text::trim(line.substr(colon + 1));
        const bool is_tag = (name == "round" || name == "notes") && !value.empty();
        if (is_tag)
            joiner_.fields().tags.push_back(
                {name == "round" ? "Round" : "Notes", std::string(value)});
        if (is_remark(name)) return true;
        if (!is_field(name)) return false;
        // In "Black: f5", a legal move for that side, the colour labels a move.
        if (const MoveLine said(scan(value));
            color_named(name) == joiner_.to_move() && !said.has_words &&
            is_all_moves(value.substr(0, value.find(' '))) && joiner_.has_legal_move(said))
            return false;
        set_field(joiner_.fields(), name, value);
        return true;
    }

    void read_moves(const std::string& text) {
        const MoveLine line(tokens_of(text));
        if (line.moves > 0 && line.has_words) joiner_.has_remarks = true;
        if (line.moves > 0 && joiner_.take(line, glued_on_)) return;
        const bool could_be_moves = line.moves > 0 && joiner_.has_legal_move(line);
        if (could_be_moves || (context_.listener.wants_titles && !scan(text).empty()))
            context_.warn(joiner_.line_number,
                          text::tr("\"{}\" is taken for a title", text::excerpt(text::trim(text))));
    }

    /// Scans a line. Numbers are read as squares on a line without letters if they begin a game, or
    /// go on with a numeric one.
    std::vector<Token> tokens_of(const std::string& text) {
        if (text.find_first_not_of("0123456789 \t,.;-") != std::string::npos) return scan(text);
        auto tokens = scan(text, true);
        const auto squares = std::ranges::count(tokens, Token::Kind::Square, &Token::kind);
        const bool begins_game =
            MoveLine(tokens).played_after(Record(context_.start)).moves().size() >=
            (last_resort_ ? 1U : 2U);
        numeric_ = (squares >= 3 && begins_game) || squares >= 8 || (last_resort_ && begins_game) ||
                   (numeric_ && squares > 0);
        return numeric_ ? tokens : scan(text);
    }

    std::string_view rest_;
    Context& context_;
    bool last_resort_;  ///< Whether links and lone numbers are read too.
    GameJoiner joiner_{context_, rest_};
    std::string carried_;    ///< The letter of a square whose digit is on the next line.
    bool glued_on_ = false;  ///< This line's first square began on the line before.
    bool numeric_ = false;   ///< The last line of digits was read as squares.

    std::string diagram_;  ///< The cells of the rows so far.
    std::size_t diagram_line_ = 0;
    std::optional<Color> announced_side_;  ///< A side to move that was named before its board.
};

}  // namespace

void read_text(std::string_view content, Context& context, bool last_resort) {
    TextReader(content, context, last_resort).read();
}

std::string no_moves_in(std::string_view cell) {
    return text::tr("\"{}\" has no moves", text::excerpt(cell));
}

Record read_cell(std::string_view cell) {
    std::vector<Record> games;
    const Listener listener{[&](Record& record, std::size_t) { games.push_back(record); }};
    Context context(cell, listener);
    read_text(cell, context, false);
    if (games.empty()) read_text(cell, context, true);
    if (games.empty()) games.emplace_back().fail(no_moves_in(cell));
    if (games.size() > 1) games[0].fail(text::tr("there is more than one game in its place"));
    return games[0];
}

}  // namespace othello::records
