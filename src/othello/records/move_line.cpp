#include "othello/records/move_line.hpp"

#include <algorithm>
#include <span>

#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<const Token>;

bool is_square(const Token& token) { return token.kind == Kind::Square; }
bool is_square_or_slip(const Token& token) { return is_square(token) || token.kind == Kind::Slip; }
bool is_word(const Token& token) { return token.kind == Kind::Word; }

/// How many moves of a game from the usual start `tokens` begin with.
std::size_t legal_start(Tokens tokens) {
    Record record;
    for (const Token& token : tokens.first(std::min<std::size_t>(tokens.size(), 8))) {
        if (token.kind != Kind::Label && !is_square(token)) break;
        if (is_square(token)) record.play(token.move);
    }
    return record.moves().size();
}

/// Whether a mistyped word has three squares in a row, and so must be meant as moves.
bool hides_moves(const Token& token) {
    for (std::size_t at = 0; token.kind == Kind::Slip && at + 6 <= token.text.size(); ++at) {
        const auto square_at = [&](std::size_t place) {
            return leading_square(token.text.substr(at + place));
        };
        if (square_at(0) && square_at(2) && square_at(4)) return true;
    }
    return false;
}

/// The index of the first two squares that have only labels and mistyped moves between them.
/// Returns the number of tokens if there is no such pair.
std::size_t first_pair(Tokens tokens) {
    std::optional<std::size_t> start;
    int squares = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (is_word(tokens[i]) || (tokens[i].before == ':' && squares < 2 && tokens[i].glued > 1)) {
            start.reset();
            squares = 0;
        }
        if (!start && tokens[i].looks_like_move() && tokens[i].kind != Kind::Pass) start = i;
        if (hides_moves(tokens[i]) || (is_square(tokens[i]) && ++squares == 2)) return *start;
    }
    return tokens.size();
}

/// The index of a column of words after a column of moves, such as an opening's name. Returns the
/// number of tokens if there is none.
std::size_t name_column(Tokens tokens) {
    const auto first = first_pair(tokens);
    for (auto i = first + 2; i < tokens.size() && tokens[first + 1].separator == 0; ++i) {
        // A comma may also stand between moves, unless the moves are written together.
        if (tokens[i].separator != '\t' && (tokens[i].separator == 0 || tokens[first].glued < 2))
            continue;
        const auto rest = tokens.subspan(i, std::min<std::size_t>(tokens.size() - i, 8));
        const bool is_name = is_word(rest[0]) || (std::ranges::any_of(rest, is_word) &&
                                                  first_pair(rest) == rest.size());
        if (is_name && legal_start(tokens.subspan(first)) >= 2) return i;
    }
    return tokens.size();
}

/// Whether a token is half a square: the 6 of "f5 6 c3" on a line without move numbers, or a letter
/// of another script before a row's digit.
bool is_half_square(Tokens tokens, std::size_t i) {
    const auto word = tokens[i].text;
    const bool last = i + 1 == tokens.size();
    if (is_word(tokens[i]))
        return word.size() <= 2 && !last && tokens[i + 1].text[0] <= '9' &&
               tokens[i + 1].before == 0;
    const bool is_row = word.size() == 1 && word[0] >= '1' && word[0] <= '8';
    if (i == 0 || !is_row || !tokens[i - 1].looks_like_move()) return false;
    const bool in_a_figure =
        std::string_view("+-([,;#=").find(tokens[i].before) != std::string_view::npos ||
        (!last && tokens[i + 1].before > ' ');
    return !in_a_figure && (last || tokens[0].kind != Kind::Label);
}

/// Whether token `i` is one or two letters where a move belongs: "f5 d6 cl", "2. cc f4".
bool is_misspelled(Tokens tokens, std::size_t i, bool only_short_words) {
    const auto word = tokens[i].text;
    if (!is_word(tokens[i]) || word.size() > 2 || (word[0] & 0x80) != 0) return false;
    // Bo after f5 is a name.
    if (word.size() == 2 && word[0] < 'a' && word[1] >= 'a' &&
        (i == 0 || tokens[i - 1].text[0] >= 'a'))
        return false;
    const bool last = i + 1 == tokens.size();
    const bool misread =
        leading_square(std::string{word[0], '1'}) && word.find_first_of("lIOSZ", 1) == 1;
    if (i > 0 && tokens[i - 1].looks_like_move()) return last || misread || only_short_words;
    return only_short_words &&
           (misread || (!last && is_square(tokens[i + 1]) && tokens[i + 1].before == ' '));
}

}  // namespace

MoveLine::MoveLine(std::vector<Token> tokens) : tokens_(std::move(tokens)) {
    const auto name = name_column(tokens_);
    const bool has_name = name < tokens_.size();
    tokens_.resize(name);
    const bool only_short_words = std::ranges::none_of(tokens_, [](const Token& token) {
        return is_word(token) && text::decode(token.text).size() > 2;
    });
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        if (is_square(tokens_[i])) continue;
        if (is_half_square(tokens_, i) || is_misspelled(tokens_, i, only_short_words))
            tokens_[i].kind = Kind::Slip;
    }
    first_ = find_first_move();
    const Tokens heading = Tokens(tokens_).first(first_);
    const Tokens rest = Tokens(tokens_).subspan(first_);
    moves = static_cast<int>(std::ranges::count_if(rest, is_square_or_slip));
    has_heading = std::ranges::any_of(
        heading, [](const Token& token) { return is_word(token) || token.text == "1"; });
    const bool labelled = moves == 1 && is_square(tokens_.back()) && tokens_.back().before == ':';
    has_words = has_name || std::ranges::any_of(tokens_, is_word);
    // A code such as "U12" or "Q4 2024" is no move.
    const bool is_code = moves == 1 && !is_square(rest[0]) && rest[0].text.size() <= 4 &&
                         rest[0].text.size() + rest.size() > 3;
    may_be_title = is_code || (has_words && !labelled && first_pair(tokens_) == tokens_.size() &&
                               std::ranges::count_if(rest, is_square) <= 2);
}

/// The index of the first move. An id such as e4f09a77 can look like moves, so a later field that
/// begins a legal game is preferred.
std::size_t MoveLine::find_first_move() const {
    const Tokens all = tokens_;
    std::size_t first = first_pair(all);
    if (first == all.size()) return std::ranges::find_if(all, is_square_or_slip) - all.begin();
    if (legal_start(all.subspan(first)) >= 2) return first;
    for (std::size_t i = first + 1; i < all.size() && i < first + 24; ++i) {
        const bool new_field =
            all[i].before > ' ' || (all[i].before == ' ' && !is_square(all[i - 1]));
        if (new_field && all[i].glued >= 4 && legal_start(all.subspan(i)) >= 4) return i;
    }
    return first;
}

Record MoveLine::played_after(Record record) const {
    std::string_view interruption;
    for (const Token& token : Tokens(tokens_).subspan(first_)) {
        const bool in_stride = is_square(token) && interruption.empty();
        const bool over = !in_stride && fast::is_over(record.end());
        if (token.kind == Kind::Label || (token.kind == Kind::Pass && !interruption.empty()))
            continue;
        if (is_word(token) || (over && token.kind == Kind::Slip && token.before != 0)) {
            if (interruption.empty()) interruption = token.text;
        } else if (!interruption.empty()) {
            const bool is_moves = is_square(token) || token.text.size() > 4;
            if (is_moves && (!over || token.glued > 1)) record.fail_not_a_square(interruption);
        } else if (token.kind == Kind::Slip) {
            record.fail_not_a_square(token.text);
        } else {
            record.play(token.move);
        }
    }
    return record;
}

}  // namespace othello::records
