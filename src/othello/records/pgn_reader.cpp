#include <algorithm>
#include <ranges>
#include <utility>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/readers.hpp"
#include "othello/records/tokens.hpp"

namespace othello::records {
namespace {

std::string chess() { return text::tr("this looks like a game of chess, not Othello"); }

bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' '; }
bool ends_line(char c) { return c == '\n' || c == '\r'; }
bool ends_word(char c) {
    return is_blank(c) || c == '.' || c == ',' || c == '{' || c == '(' || c == ')' || c == '[' ||
           c == ';' || c == '!' || c == '?';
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
    if (fields[0].find_first_of("kK") != std::string_view::npos) return record.fail(chess());
    std::string cells;
    for (const auto row : std::views::reverse(rows)) {
        for (const char symbol : row) cells += fen_cells(symbol);
        if (cells.size() % board_size != 0) cells += '?';
    }
    try {
        record.set_start(parse_position(
            cells + (fields.size() > 1 && text::lower(fields[1]) == "w" ? 'O' : 'X')));
    } catch (const NotationError&) {
        record.fail(text::tr("the FEN tag is not 8 rows of 8 squares, made of p, P and digits"));
    }
}

/// How long the quote at the front of `text` is, if there is one. Word processors curl them.
std::size_t quote_at(std::string_view text) {
    if (text.starts_with('"')) return 1;
    const bool curly = text.starts_with('\xE2') &&
                       (text.starts_with("“") || text.starts_with("”") || text.starts_with("„"));
    return curly ? 3 : 0;
}

/// Reads one game: its tags, and its moves up to the result or whatever begins another.
class PgnReader {
public:
    PgnReader(std::string_view& rest, Context& context) : rest_(rest), context_(context) {}

    Record read() {
        const auto game = rest_;
        while (!rest_.empty() && !done_) {
            read_next();
            if (record_.line == 0 && !record_.problem.empty())
                record_.line = context_.line_of(rest_);
        }
        if (depth_ > 0) record_.fail(text::tr("a variation is never closed"));
        if (record_.stated_result && record_.stated_result->winner)
            record_.stated_result->by = ending_;
        if (annotator_) context_.annotate(record_, *annotator_, game);
        return std::move(record_);
    }

private:
    void read_next() {
        while (rest_.size() > 1 && (is_blank(rest_[0]) || rest_[0] == '.')) rest_.remove_prefix(1);
        const char next = rest_.front();
        const bool tag = next == '[' && begins_pgn_tag(rest_);
        if ((tag && in_moves_) ||
            (next == '(' && depth_ == 0 && begins_tree(rest_) && rest_[1] == ';'))
            done_ = true;
        else if (tag)
            read_tag();
        else if (next == '{')
            read_comment(take_comment());
        else if (next == ';')
            read_comment(text::take_line(rest_).substr(1));
        else if (next == '%')
            text::take_line(rest_);
        else if (ends_word(next))
            skip_punctuation();
        else
            read_word({rest_.begin(), std::ranges::find_if(rest_, ends_word)});
    }

    std::string_view take(std::size_t size) {
        const auto taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skip_punctuation() {
        const char mark = take(1).front();
        if (mark == '(') check_depth(++depth_);
        if (mark == ')' && depth_ > 0) --depth_;
        if (mark == '(' && annotator()) annotator_->open(true);
        if (mark == ')' && annotator()) annotator_->close();
    }

    /// A value may hold unescaped quotes, so only a quote and a bracket end it.
    std::string_view take_value() {
        std::size_t end = 0;
        for (; end < rest_.size() && !ends_line(rest_[end]); ++end) {
            if (rest_[end] == '\\' && end + 1 < rest_.size() && !ends_line(rest_[end + 1])) {
                ++end;
            } else if (const auto quote = quote_at(rest_.substr(end));
                       quote == 1 || (quote > 0 && curly_)) {
                const auto after = rest_.find_first_not_of(' ', end + quote);
                if (after != std::string_view::npos && rest_[after] == ']')
                    return take(after + 1).substr(0, end);
            }
        }
        const auto line = take(end);
        return line.substr(0, line.rfind('"'));
    }

    void read_tag() {
        std::size_t end = 1;
        while (quote_at(rest_.substr(end)) == 0) ++end;
        const auto name = text::lower(text::trim(text::normalised(take(end).substr(1))));
        curly_ = take(quote_at(rest_)).size() > 1;
        const auto escaped = take_value();
        if (fits(record_, escaped)) apply_tag(name, text::unescaped(escaped, "\"\\"));
    }

    void apply_tag(std::string_view name, const std::string& value) {
        set_field(record_, name, value);
        if (name == "fen") read_fen(record_, value);
        if (name == "fen") annotator_.reset();
        if (name == "timecontrol") read_time_control(value);
        if (name == "termination" && text::lower(value).find("resign") != std::string::npos)
            ending_ = Result::By::Resignation;
        if (name == "termination" && text::lower(value).find("time") != std::string::npos)
            ending_ = Result::By::Time;
    }

    /// Seconds, as "300" or "300+3".
    void read_time_control(std::string_view value) {
        const auto plus = std::min(value.find('+'), value.size());
        if (const auto seconds = text::to_number<unsigned>(value.substr(0, plus))) {
            const auto increment =
                text::to_number<unsigned>(value.substr(std::min(plus + 1, value.size())));
            record_.black_time = record_.white_time =
                time_control_text(*seconds, increment.value_or(0));
        }
    }

    /// One that is never closed must not swallow the games after it.
    std::string_view take_comment() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '}' &&
               !(ends_line(rest_[end]) && begins_pgn_tag(rest_.substr(end + 1))))
            ++end;
        const auto braced = take(end + 1);
        if (!braced.ends_with('}')) record_.fail(text::tr("a comment is never closed"));
        return braced.substr(1, end - 1);
    }

    /// Null if none is wanted. It begins when there is first something to note, and so after the
    /// tags.
    Annotator* annotator() {
        if (!context_.listener.wants_annotations) return nullptr;
        if (!annotator_) {
            annotator_.emplace(record_.start());
            for (const Square move : record_.moves()) annotator_->play(move, "");
        }
        return &*annotator_;
    }

    /// Its line breaks are only wrapping. It may begin with a value, as [%eval +4].
    void read_comment(std::string_view words) {
        if (!annotator()) return;
        words = text::trim(words);
        if (const auto end = words.find(']'); words.starts_with("[%eval ") && end < words.size()) {
            const auto lead =
                text::to_number<double>(text::replaced(words.substr(7, end - 7), "+", ""));
            if (lead) annotator_->value(*lead);
            if (lead) words.remove_prefix(end + 1);
        }
        for (const auto word : text::split(words)) annotator_->comment(word);
    }

    void read_variation_word(std::string_view word) {
        if (!annotator_) return;
        const auto normal = text::normalised(word);
        for (const Token& token : scan(normal)) {
            if (token.kind == Token::Kind::Square || token.kind == Token::Kind::Slip)
                annotator_->play(token.kind == Token::Kind::Square ? token.move : std::nullopt,
                                 token.text);
        }
    }

    /// A game without tags may follow one that has no result.
    bool begins_another_game(std::string_view word) const {
        if (record_.moves().empty()) return false;
        if (word.size() == 1 && word[0] == '1')
            return leading_square(
                       text::trim(rest_.substr(std::min<std::size_t>(2, rest_.size()), 8)))
                .has_value();
        return word.size() > 3 && !parse_score(word) && !is_pass(word) && is_over(record_.end());
    }

    void read_word(std::string_view word) {
        done_ = depth_ == 0 && begins_another_game(word);
        if (done_) return;
        take(word.size());
        if (word.starts_with('$')) return;
        if (depth_ > 0) return read_variation_word(word);
        in_moves_ = true;
        if (word.size() == 2 && leading_square(word)) return read_move(word);
        if (std::ranges::all_of(word, [](char c) { return c >= '0' && c <= '9'; })) return;
        // A space that is not ASCII may still be in it.
        const auto normal = text::normalised(word);
        for (const auto part : text::split(normal, " .")) read_other_word(part);
    }

    void read_move(std::string_view word) {
        const bool sound = record_.problem.empty();
        const auto before = record_.moves().size();
        play_word(record_, word);
        for (auto ply = before; annotator_ && ply < record_.moves().size(); ++ply)
            annotator_->play(record_.moves()[ply], word);
        if (sound && !record_.problem.empty() && record_.moves().empty() &&
            (word == "e4" || word == "d4"))
            record_.problem += std::string("; ") + chess();
    }

    void read_other_word(std::string_view word) {
        if (const auto result = parse_score(word); result || word == "*") {
            if (!record_.stated_result) record_.stated_result = result;
            done_ = true;
        } else if (looks_like_chess(word) && record_.moves().size() < 4) {
            record_.problem = chess();
        } else if (!text::to_number(word) && (leading_square(word) || !is_over(record_.end()))) {
            read_move(word);
        }
    }

    std::string_view& rest_;
    Context& context_;
    Record record_;
    std::optional<Annotator> annotator_;
    Result::By ending_ = Result::By::Play;
    int depth_ = 0;  ///< Of variations.
    bool curly_ = false;
    bool in_moves_ = false;
    bool done_ = false;
};

}  // namespace

bool begins_pgn_tag(std::string_view text) {
    if (!text.starts_with('[')) return false;
    std::size_t end = 1;
    while (end < std::min<std::size_t>(text.size(), 64) && quote_at(text.substr(end)) == 0) ++end;
    const auto spaced = text::normalised(text.substr(1, end - 1));
    const auto name = text::trim(spaced);
    return quote_at(text.substr(end)) > 0 && !name.empty() &&
           std::ranges::all_of(name, [](unsigned char c) { return std::isalnum(c) || c == '_'; });
}

Record take_pgn_game(std::string_view& rest, Context& context) {
    return PgnReader(rest, context).read();
}

}  // namespace othello::records
