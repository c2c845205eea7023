#include "othello/records/transcript_line.hpp"

#include <algorithm>
#include <span>

#include "base/strings.hpp"
#include "othello/records/move_word.hpp"

namespace othello::records {
namespace {

constexpr std::string_view separators = " \t\f\v,;:.|!?=/#&\"'`*()[]<>";

/// So many squares in one word are no accident, whatever stands around them.
constexpr int unmistakable = 8;

std::string without_asides(std::string_view line, bool keep_links) {
    std::string kept;
    bool in_comment = false;
    const auto spaced = text::with_plain_spaces(line);
    for (const auto word : text::split(spaced, " \t,")) {
        in_comment = in_comment || word.starts_with('{');
        if (!in_comment && (keep_links || word.find("://") == std::string_view::npos))
            kept.append(word) += ' ';
        in_comment = in_comment && !word.ends_with('}');
    }
    return in_comment ? spaced : kept;
}

int squares_within(std::string_view word) {
    int count = 0;
    for (; !word.empty(); word.remove_prefix(1)) count += leading_square(word).has_value();
    return count;
}

bool is_label(std::string_view word) {
    const auto name = word.size() <= 5 ? text::lower(word) : "";
    if (name == "w" || name == "black" || name == "white" || word == "B") return true;
    return word != "--" && word.find_first_not_of("0123456789+-") == std::string_view::npos;
}

/// Such as z9, c33, 4c or f5d6oops.
bool is_square_shaped(std::string_view word) {
    if (word.size() > 4) return leading_square(word) && leading_square(word.substr(2));
    if (word.size() == 2 && parse_square(word)) return true;
    return word.size() > 1 &&
           (leading_square(word) || word.find_first_not_of(digits, 1) == std::string_view::npos);
}

/// Tells moves with a slip in them from an id that happens to have letters and digits.
bool is_mostly_squares(std::string_view word, int squares) {
    const auto others = std::ssize(word) - 2L * squares;
    if (squares >= unmistakable) return others <= squares / 2;
    return squares >= 2 &&
           others <= (leading_square(word) && leading_square(word.substr(2)) ? 4 : 2);
}

}  // namespace

TranscriptLine::TranscriptLine(std::string_view line, bool read_links)
    : text_(without_asides(line, read_links)) {
    for (const auto word : text::split(text_, separators)) words_.push_back(classify(word));
    if (!words_.empty() && words_.back().kind == Kind::Text && words_.back().text.size() == 1 &&
        leading_square(std::string(words_.back().text) + '1')) {
        words_.back().kind = Kind::Doubtful;  // Half a square.
    }
    if (words_.size() == 3 && words_[0].kind == Kind::Label && words_[1].kind == Kind::Text &&
        words_[1].text.size() <= 2 && words_[2].kind == Kind::Moves) {
        words_[1].kind = Kind::Doubtful;  // Where a move belongs, as in "3. cc f4".
    }
    first_ = find_first_move();
    for (std::size_t i = first_; i < words_.size(); ++i) squares_ += words_[i].squares;
}

bool TranscriptLine::may_be_title() const {
    const auto is_move = [](const Word& word) { return word.kind == Kind::Moves; };
    const auto in_a_row = std::ranges::adjacent_find(
        words_, [&](auto& a, auto& b) { return is_move(a) && is_move(b); });
    if (in_a_row != words_.end() ||
        std::ranges::any_of(words_, [](const Word& word) { return word.squares > 1; }))
        return false;
    if (squares_ > 2) return false;
    return std::ranges::count(words_, Kind::Text, &Word::kind) > 0 ||
           std::ranges::none_of(words_, is_move);
}

TranscriptLine::Word TranscriptLine::classify(std::string_view word) {
    if (is_label(word)) return {word, Kind::Label, 0};
    const int squares = squares_within(word);
    auto rest = word;
    for (Move move; take_move(rest, move);) {
    }
    if (rest.empty()) return {word, squares > 0 ? Kind::Moves : Kind::Pass, squares};
    if (is_mostly_squares(word, squares)) return {word, Kind::Moves, squares};
    const bool doubtful = is_square_shaped(word);
    return {word, doubtful ? Kind::Doubtful : Kind::Text, doubtful ? std::max(squares, 1) : 0};
}

std::size_t TranscriptLine::find_first_move() const {
    auto first = std::ranges::max_element(words_, {}, &Word::squares);
    if (first != words_.end() && first->squares >= unmistakable) {
        const auto continues = [](const Word& word) {
            return word.kind == Kind::Moves || word.kind == Kind::Pass;
        };
        while (first != words_.begin() && continues(first[-1])) --first;
        return first - words_.begin();
    }
    const bool has_text = std::ranges::count(words_, Kind::Text, &Word::kind) > 0;
    return std::ranges::find_if(words_,
                                [&](const Word& word) {
                                    return word.kind == Kind::Moves ||
                                           (word.kind == Kind::Doubtful && !has_text);
                                }) -
           words_.begin();
}

bool TranscriptLine::has_heading() const {
    return std::ranges::any_of(std::span(words_).first(first_), [](const Word& word) {
        return word.kind == Kind::Text || word.text == "1";
    });
}

Record TranscriptLine::played_after(Record record) const {
    std::string_view interruption;
    for (const Word& word : std::span(words_).subspan(first_)) {
        if (word.kind == Kind::Label) continue;
        const bool over = is_over(record.end());
        if (word.kind == Kind::Text || (word.kind == Kind::Doubtful && over)) {
            if (interruption.empty()) interruption = word.text;
        } else if (interruption.empty()) {
            play_word(record, word.text);
        } else if (word.kind == Kind::Moves && (!over || word.squares > 1)) {
            record.fail_not_a_square(interruption);
        }
    }
    return record;
}

}  // namespace othello::records
