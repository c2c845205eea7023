#include "othello/records/tokens.hpp"

#include <algorithm>
#include <utility>

#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

using Kind = Token::Kind;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
bool is_alphanumeric(char c) { return is_digit(c) || is_upper(c) || is_lower(c); }

/// Removes a square or a pass from the front of `word`. False if there is none.
bool take_move(std::string_view& word, Move& move) {
    move = leading_square(word);
    if (move && word.size() > 2 && is_digit(word[2])) return false;  // a10 is not a1.
    const auto spelling = word.substr(0, !move && is_pass(word.substr(0, 4)) ? 4 : 2);
    if (!move && !is_pass(spelling)) return false;
    word.remove_prefix(spelling.size());
    return true;
}

/// Whether a word is a capitalised name, such as Cat in f5d6c4Cat.
bool is_name(std::string_view word) {
    return word.size() >= 3 && is_upper(word[0]) && is_lower(word[1]) &&
           std::ranges::none_of(word, is_digit);
}

/// Whether a word looks like mistyped moves: it is short and has a digit, or is mostly squares.
bool is_like_moves(std::string_view word) {
    std::size_t squares = 0;
    for (std::size_t at = 0; at < word.size(); ++at)
        squares += leading_square(word.substr(at)) ? 1 : 0;
    return word.size() <= 4 ? std::ranges::any_of(word, is_digit)
                            : squares >= 2 && 3 * squares >= word.size();
}

class Scanner {
public:
    Scanner(std::string_view line, bool numeric) : rest_(line), numeric_(numeric) {}

    std::vector<Token> run() {
        tokens_.reserve(std::min<std::size_t>(rest_.size() / 2, square_count));
        while (!rest_.empty()) {
            if (is_alphanumeric(rest_[0]))
                read_chunk(take_chunk());
            else if (rest_[0] == '-')
                read_dashes(take_while([](char c) { return c == '-'; }));
            else
                read_other();
        }
        return std::move(tokens_);
    }

private:
    template <class Test>
    std::string_view take_while(Test test) {
        const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, test));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Takes a run of letters and digits, with any accented letter after a letter, as in João.
    std::string_view take_chunk() {
        const auto start = rest_;
        take_while(is_alphanumeric);
        for (auto more = rest_;
             !more.empty() && (more[0] & 0x80) != 0 && !is_digit(rest_.data()[-1]); more = rest_) {
            const char32_t next = text::take_character(more);
            if (next >= 0x250 || !text::is_letter(next)) break;
            rest_ = more;
            take_while(is_alphanumeric);
        }
        return start.substr(0, start.size() - rest_.size());
    }

    void add(Kind kind, std::string_view text, Move move = {}) {
        // The token is filled in place, which is faster than copying a new one.
        Token& token = tokens_.emplace_back();
        token.kind = kind;
        token.text = text;
        token.move = move;
        token.before = std::exchange(before_, 0);
        token.separator = std::exchange(separator_, 0);
    }

    /// Reads each pair of dashes as a pass, unless the dashes are part of an arrow, as in -->.
    void read_dashes(std::string_view dashes) {
        if (dashes.size() % 2 == 0 && dashes.size() <= 4 && !rest_.starts_with('>'))
            add(Kind::Pass, dashes);
        else
            before_ = '-';
    }

    /// Reads punctuation, or a word in another script.
    void read_other() {
        const auto start = rest_;
        const char32_t first = text::take_character(rest_);
        if (first == '\t' || first == ',' || first == ';' || first == '|') separator_ = start[0];
        if (start.starts_with("  ") && separator_ == 0) separator_ = '|';
        if (!text::is_letter(first)) {
            if (first > ' ' || before_ == 0) before_ = first > 0x7f ? '-' : std::max(start[0], ' ');
            return;
        }
        for (auto more = rest_;
             !more.empty() && (more[0] & 0x80) != 0 && text::is_letter(text::take_character(more));)
            rest_ = more;
        const auto word = start.substr(0, start.size() - rest_.size());
        const auto others = text::replaced(text::replaced(word, "黒", ""), "白", "");
        add(others == "パス"                             ? Kind::Pass
            : others.empty() || others.starts_with("手") ? Kind::Label
                                                         : Kind::Word,
            word);
    }

    void read_chunk(std::string_view chunk) {
        if (read_split_square(chunk)) return;
        if (std::ranges::all_of(chunk, is_digit)) return read_number(chunk);
        if (chunk.size() == 2 && is_digit(chunk[0]) && parse_square(chunk))
            return add(Kind::Square, chunk, parse_square(chunk));
        if (leading_square(chunk) || is_all_moves(chunk) ||
            (is_pass(chunk.substr(0, 2)) && is_like_moves(chunk)))
            return read_moves(chunk);
        add(color_named(chunk) && chunk != "b" ? Kind::Label
            : is_like_moves(chunk)             ? Kind::Slip
                                               : Kind::Word,
            chunk);
    }

    /// Reads a square that is written apart, as "f 5" or "f,5". False if there is none.
    bool read_split_square(std::string_view chunk) {
        const bool ends_there =
            rest_.size() == 2 || (rest_.size() > 2 && (rest_[2] == ' ' || rest_[2] == ','));
        if (chunk.size() != 1 || !ends_there || !is_digit(rest_[1]) ||
            (is_digit(chunk[0]) && !numeric_))
            return false;
        const std::string_view both(chunk.begin(), rest_.begin() + 2);
        if (!parse_square(both)) return false;
        rest_.remove_prefix(2);
        add(Kind::Square, both, parse_square(both));
        return true;
    }

    void read_number(std::string_view digits) {
        const bool in_score = before_ == '-' || rest_.starts_with('-');
        if (!numeric_ || rest_.starts_with('.') || in_score) return add(Kind::Label, digits);
        for (auto rest = digits; !rest.empty(); rest.remove_prefix(2)) {
            const auto square = parse_square(rest.substr(0, 2));
            if (!square) return add(Kind::Slip, digits);
            add(Kind::Square, rest.substr(0, 2), square);
        }
    }

    void read_moves(std::string_view chunk) {
        const auto first = tokens_.size();
        auto rest = chunk;
        for (Move move; !is_name(rest) && take_move(rest, move);)
            add(move ? Kind::Square : Kind::Pass, chunk.substr(chunk.size() - rest.size() - 2, 2),
                move);
        for (auto i = first; i < tokens_.size(); ++i)
            tokens_[i].glued = static_cast<int>(tokens_.size() - i);
        if (rest.empty()) return;
        if (is_name(rest) && tokens_.size() > first) return add(Kind::Word, rest);
        // A mistyped move goes on over a stray symbol and the digit after it, as in d§6.
        auto more = rest_;
        if (!more.empty() && text::take_character(more) > ' ' && !more.empty() && is_digit(more[0]))
            rest_ = more.substr(1);
        add(Kind::Slip, {chunk.size() <= 4 ? chunk.begin() : rest.begin(), rest_.begin()});
    }

    std::string_view rest_;
    bool numeric_;
    char before_ = 0;
    char separator_ = 0;
    std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> scan(std::string_view line, bool numeric) {
    return Scanner(line, numeric).run();
}

bool is_all_moves(std::string_view word) {
    for (Move move; take_move(word, move);) {
    }
    return word.empty();
}

std::optional<Color> color_named(std::string_view word) {
    const auto name = word.size() <= 7 ? text::lower(word) : "";
    for (const auto* black : {"black", "b", "x", "*", "preto", "pretas", "黒", "黒番", "●", "⚫"}) {
        if (name == black) return Color::Black;
    }
    for (const auto* white : {"white", "w", "o", "branco", "brancas", "白", "白番", "○", "⚪"}) {
        if (name == white) return Color::White;
    }
    return std::nullopt;
}

}  // namespace othello::records
