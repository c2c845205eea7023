#include <algorithm>
#include <ranges>
#include <utility>

#include "base/strings.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/move_word.hpp"
#include "othello/records/readers.hpp"

namespace othello::records {
namespace {

constexpr const char* chess = "this looks like a game of chess, not Othello";

bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' '; }
bool ends_line(char c) { return c == '\n' || c == '\r'; }
bool ends_word(char c) {
    return is_blank(c) || c == '.' || c == ',' || c == '{' || c == '(' || c == ')' || c == '[' ||
           c == ';' || c == '!' || c == '?' || c == text::no_break_space[0];
}

bool looks_like_chess(std::string_view word) {
    if (word.starts_with("O-O")) return true;
    if (word.size() < 3 || word.size() > 6) return false;
    const bool piece = std::string_view("KQRBN").find(word[0]) != std::string_view::npos;
    return (piece || word[1] == 'x') &&
           (leading_square(word.substr(1)) || (word[1] == 'x' && leading_square(word.substr(2))));
}

std::string fen_cells(char symbol) {
    if (symbol >= '1' && symbol <= '8') return std::string(symbol - '0', '-');
    return symbol == 'p' ? "X" : symbol == 'P' ? "O" : "?";
}

/// Row 8 comes first.
void read_fen(Record& record, std::string_view fen) {
    const auto fields = text::split(fen);
    const auto rows = text::split(fields.empty() ? "" : fields[0], "/");
    if (rows.size() != board_size) return record.fail_board_size(std::to_string(rows.size()));
    if (fields[0].find_first_of("kK") != std::string_view::npos) return record.fail(chess);
    std::string cells;
    for (const auto row : std::views::reverse(rows)) {
        for (const char symbol : row) cells += fen_cells(symbol);
        if (cells.size() % board_size != 0) cells += '?';
    }
    try {
        record.set_start(parse_position(
            cells + (fields.size() > 1 && text::lower(fields[1]) == "w" ? 'O' : 'X')));
    } catch (const NotationError&) {
        record.fail("the FEN tag is not 8 rows of 8 squares, made of p, P and digits");
    }
}

class PgnReader {
public:
    PgnReader(std::string_view content, const Listener& listener)
        : rest_(content), listener_(listener) {}

    void read() {
        while (!rest_.empty()) {
            const char next = rest_.front();
            if (next == '[' && begins_pgn_tag(rest_))
                read_tag();
            else if (next == '(' && depth_ == 0 && begins_tree(rest_) && rest_[1] == ';')
                skip_other_format();
            else if (next == '{')
                skip_comment();
            else if (next == ';' || next == '%')
                text::take_line(rest_);
            else if (ends_word(next))
                skip_punctuation();
            else
                read_word(take(std::ranges::find_if(rest_, ends_word) - rest_.begin()));
        }
        begin_game();
    }

private:
    enum class Part { Nothing, Tags, Moves, AfterResult };

    std::string_view take(std::size_t size) {
        const auto taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skip_other_format() {
        begin_game();
        part_ = Part::Nothing;
        text::take_line(rest_);
        report_other_format(listener_, rest_.size());
    }

    void skip_punctuation() {
        const char mark = take(rest_.starts_with(text::no_break_space) ? 2 : 1).front();
        if (mark == '(') check_depth(++depth_);
        if (mark == ')' && depth_ > 0) --depth_;
    }

    /// Hands over the game before, if there is one.
    void begin_game() {
        if (depth_ > 0 && part_ != Part::AfterResult) record_.fail("a variation is never closed");
        if (record_.stated_result && record_.stated_result->winner)
            record_.stated_result->by = ending_;
        if (part_ != Part::Nothing) listener_.game(record_, rest_.size());
        record_ = {};
        ending_ = Result::By::Play;
        depth_ = 0;
    }

    /// A value may hold unescaped quotes, so only a quote and a bracket end it.
    std::string_view take_value() {
        std::size_t end = 0;
        for (; end < rest_.size() && !ends_line(rest_[end]); ++end) {
            if (rest_[end] == '\\' && end + 1 < rest_.size() && !ends_line(rest_[end + 1])) {
                ++end;
            } else if (rest_[end] == '"') {
                const auto after = rest_.find_first_not_of(' ', end + 1);
                if (after != std::string_view::npos && rest_[after] == ']')
                    return take(after + 1).substr(0, end);
            }
        }
        const auto line = take(end);
        return line.substr(0, line.rfind('"'));
    }

    void read_tag() {
        if (part_ != Part::Tags) begin_game();
        part_ = Part::Tags;
        const auto opening = take(rest_.find('"') + 1);
        const auto name = text::lower(text::trim(opening.substr(1, opening.size() - 2)));
        const auto escaped = take_value();
        if (fits(record_, escaped)) apply_tag(name, text::unescaped(escaped, "\"\\"));
    }

    void apply_tag(std::string_view name, const std::string& value) {
        if (name == "black") set_text(record_.black, value);
        if (name == "white") set_text(record_.white, value);
        if (name == "event") set_text(record_.event, value);
        if (name == "date") set_date(record_, value);
        if (name == "fen") read_fen(record_, value);
        if (name == "result") record_.stated_result = parse_score(value);
        if (name == "termination" && text::lower(value).starts_with("resign"))
            ending_ = Result::By::Resignation;
        if (name == "termination" && text::lower(value).starts_with("time"))
            ending_ = Result::By::Time;
    }

    /// One that is never closed must not swallow the games after it.
    void skip_comment() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '}' &&
               !(ends_line(rest_[end]) && begins_pgn_tag(rest_.substr(end + 1))))
            ++end;
        if (!take(end + 1).ends_with('}')) record_.fail("a comment is never closed");
    }

    void read_word(std::string_view word) {
        if (depth_ > 0 || word.starts_with('$')) return;
        const bool is_first_move =
            std::exchange(after_number_one_, word == "1") && leading_square(word);
        if (part_ == Part::Tags) part_ = Part::Moves;
        if (word.find_first_not_of(digits) == std::string_view::npos) return;
        if (is_first_move && part_ != Part::Moves) {
            begin_game();  // A game without tags.
            part_ = Part::Moves;
        }
        if (begins_transcript(word) && (part_ != Part::Moves || is_over(record_.end())))
            return skip_other_format();
        if (part_ == Part::Nothing) return;
        if (!leading_square(word) && !is_pass(word)) return read_other_word(word);
        const bool sound = record_.problem.empty();
        play_word(record_, word);
        if (sound && !record_.problem.empty() && record_.moves().empty() &&
            (word == "e4" || word == "d4"))
            record_.problem += std::string("; ") + chess;
    }

    void read_other_word(std::string_view word) {
        if (const auto result = parse_score(word); result || word == "*") {
            if (!record_.stated_result) record_.stated_result = result;
            part_ = Part::AfterResult;
        } else if (looks_like_chess(word) && record_.moves().size() < 4) {
            record_.problem = chess;
        } else if (part_ == Part::Moves && !is_over(record_.end())) {
            record_.fail_not_a_square(word);
        }
    }

    std::string_view rest_;
    const Listener& listener_;
    Record record_;
    Result::By ending_ = Result::By::Play;
    Part part_ = Part::Nothing;
    int depth_ = 0;  ///< Of variations, which are skipped.
    bool after_number_one_ = false;
};

}  // namespace

bool begins_pgn_tag(std::string_view text) {
    text = text.substr(0, 64);
    const auto quote = text.find('"');
    if (!text.starts_with('[') || quote == std::string_view::npos) return false;
    const auto name = text::trim(text.substr(1, quote - 1));
    return !name.empty() &&
           std::ranges::all_of(name, [](unsigned char c) { return std::isalnum(c) || c == '_'; });
}

void read_pgn(std::string_view content, const Listener& listener) {
    PgnReader(content, listener).read();
}

}  // namespace othello::records
