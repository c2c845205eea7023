#include "extras/records/pgn/syntax.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "extras/records/pgn/reading.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace pgn {
namespace {

using Kind = Piece::Kind;

struct Sign {
    std::string_view text;
    int number;
};

/// The signs for marks. The first six are in the order of their numbers. Where one sign ends with
/// another, the longer comes first.
constexpr auto signs =
    std::to_array<Sign>({{"!", 1},   {"?", 2},    {"!!", 3},   {"??", 4},  {"!?", 5},  {"?!", 6},
                         {"‼", 3},   {"⁇", 4},    {"⁉", 5},    {"⁈", 6},   {"□", 7},   {"+/=", 14},
                         {"+=", 14}, {"⩲", 14},   {"=/+", 15}, {"=+", 15}, {"⩱", 15},  {"+/-", 16},
                         {"±", 16},  {"-/+", 17}, {"∓", 17},   {"+-", 18}, {"+−", 18}, {"-+", 19},
                         {"−+", 19}, {"=/∞", 44}, {"=∞", 44},  {"∞", 13},  {"~", 13},  {"=", 10}});

bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' '; }
bool ends_line(char c) { return c == '\n' || c == '\r'; }

/// The bytes that end a word, as a table, since every byte of the moves is looked up.
constexpr auto word_enders = [] {
    std::array<bool, 256> enders{};
    std::fill_n(enders.begin(), ' ' + 1, true);
    for (const unsigned char c : std::string_view(".,{()[;!?$")) enders[c] = true;
    return enders;
}();

bool ends_word(char c) { return word_enders[static_cast<unsigned char>(c)]; }

inline std::string_view take(std::string_view& rest, std::size_t size) {
    const auto taken = rest.substr(0, size);
    rest.remove_prefix(taken.size());
    return taken;
}

/// How long the quote at the front of `text` is, if there is one. Word processors curl them.
inline std::size_t quote_at(std::string_view text) {
    if (text.starts_with('"')) return 1;
    const bool curly = text.starts_with('\xE2') &&
                       (text.starts_with("“") || text.starts_with("”") || text.starts_with("„"));
    return curly ? 3 : 0;
}

/// Removes a tag's value. It may hold unescaped quotes, so only a quote followed by a bracket ends
/// it.
std::string_view take_value(std::string_view& rest, bool curly) {
    std::size_t end = 0;
    for (; end < rest.size() && !ends_line(rest[end]); ++end) {
        if (rest[end] >= 'a' && rest[end] <= 'z') continue;
        if (rest[end] == '\\' && end + 1 < rest.size() && !ends_line(rest[end + 1])) {
            ++end;
        } else if (const auto quote = quote_at(rest.substr(end));
                   quote == 1 || (quote > 0 && curly)) {
            const auto after = rest.find_first_not_of(' ', end + quote);
            if (after != std::string_view::npos && rest[after] == ']')
                return take(rest, after + 1).substr(0, end);
        }
    }
    const auto line = take(rest, end);
    return line.substr(0, line.rfind('"'));
}

/// Removes a comment in braces. One that is never closed ends at the next tag line, so that later
/// games survive.
Piece take_comment(std::string_view& rest) {
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != '}' &&
           !(ends_line(rest[end]) && begins_tag(rest.substr(end + 1))))
        ++end;
    const auto braced = take(rest, end + 1);
    return {braced.ends_with('}') ? Kind::Comment : Kind::UnclosedComment,
            braced.substr(1, end - 1)};
}

/// Removes a word or a mark. A sign stuck to a move, as in d6+-, is left for the next call.
Piece take_word(std::string_view& rest) {
    std::size_t size = 1;
    while (size < rest.size() && !ends_word(rest[size])) ++size;
    const auto word = rest.substr(0, size);
    if (word[0] == '$') return {Kind::Mark, take(rest, word.size())};
    if (word.back() >= '0' && word.back() <= '9') return {Kind::Word, take(rest, word.size())};
    const auto* sign =
        std::ranges::find_if(signs, [&](const Sign& one) { return word.ends_with(one.text); });
    const auto before = word.size() - (sign == signs.end() ? 0 : sign->text.size());
    return before > 0 ? Piece{Kind::Word, take(rest, before)}
                      : Piece{Kind::Mark, take(rest, word.size())};
}

}  // namespace

Piece take_piece(std::string_view& rest) {
    while (rest.size() > 1 && (is_blank(rest[0]) || rest[0] == '.')) rest.remove_prefix(1);
    switch (rest[0]) {
        case '{': return take_comment(rest);
        case ';': return {Kind::Comment, text::take_line(rest).substr(1)};
        case '%': return {Kind::Nothing, text::take_line(rest)};
        case '(': return {Kind::Open, take(rest, 1)};
        case ')': return {Kind::Close, take(rest, 1)};
        case '[': return begins_tag(rest) ? Piece{Kind::Tag} : Piece{Kind::Nothing, take(rest, 1)};
        case '!':
        case '?': return {Kind::Mark, take(rest, mark_number(rest.substr(0, 2)) ? 2 : 1)};
        case '$': return take_word(rest);
        default: return ends_word(rest[0]) ? Piece{Kind::Nothing, take(rest, 1)} : take_word(rest);
    }
}

bool is_tag_name(std::string_view name) {
    return !name.empty() && name.size() < 63 &&
           std::ranges::all_of(
               name, [](unsigned char c) { return c < 0x80 && (std::isalnum(c) || c == '_'); });
}

bool begins_tag(std::string_view text) {
    if (!text.starts_with('[')) return false;
    std::size_t end = 1;
    while (end < std::min<std::size_t>(text.size(), 64) && quote_at(text.substr(end)) == 0) ++end;
    return quote_at(text.substr(end)) > 0 &&
           is_tag_name(text::trim(text::normalised(text.substr(1, end - 1))));
}

game::Tag take_tag(std::string_view& rest) {
    std::size_t end = 1;
    while (quote_at(rest.substr(end)) == 0) ++end;
    const auto name = text::normalised(take(rest, end).substr(1));
    const bool curly = take(rest, quote_at(rest)).size() > 1;
    const auto value = take_value(rest, curly);
    const bool has_escape = value.find('\\') != std::string_view::npos;
    return {std::string(text::trim(name)),
            has_escape ? text::unescaped(value, "\"\\") : std::string(value)};
}

std::string tag_line(std::string_view name, std::string_view value) {
    return fmt::format("[{} \"{}\"]\n", name, text::escaped(text::printable(value), "\"\\"));
}

std::optional<int> mark_number(std::string_view word) {
    if (word.starts_with('$')) return text::to_number<std::uint8_t>(word.substr(1));
    const auto* sign = std::ranges::find(signs, word, &Sign::text);
    return sign == signs.end() ? std::nullopt : std::optional(sign->number);
}

std::string marks_text(const std::vector<int>& marks) {
    std::string words;
    for (const int mark : marks)
        words += words.empty() && mark >= 1 && mark <= 6 ? std::string(signs[mark - 1].text)
                                                         : fmt::format(" ${}", mark);
    return words;
}

std::optional<game::Result> parse_result(std::string_view word) {
    if (word == "1-0") return game::Result{game::Side::First};
    if (word == "0-1") return game::Result{game::Side::Second};
    return word == "1/2-1/2" ? std::optional(game::Result{}) : std::nullopt;
}

std::string result_text(const std::optional<game::Result>& result) {
    if (!result) return "*";
    if (result->score) return fmt::format("{}-{}", result->score->first, result->score->second);
    return !result->winner ? "1/2-1/2" : result->winner == game::Side::First ? "1-0" : "0-1";
}

std::string_view termination_of(game::Outcome::Reason reason) {
    constexpr std::array values{"", "resignation", "time forfeit", "agreement", "forfeit"};
    return values[static_cast<int>(reason)];
}

std::optional<game::Outcome::Reason> early_loss_in(std::string_view termination) {
    using enum game::Outcome::Reason;
    // In French and Portuguese, to abandon is to resign.
    if (has_phrase(termination, {"resign", "resigns", "resigned", "resignation", "abandon",
                                 "abandono", "abandonou", "desistiu", "desistencia"}))
        return Resignation;
    if (text::lower(text::trim(termination)) == "time" ||
        has_phrase(termination, {"time forfeit", "on time", "out of time", "time out", "timed out",
                                 "timeout", "time up", "timeup", "time expired", "por tempo"}))
        return Time;
    if (has_phrase(termination, {"forfeit", "forfeits", "forfeited", "abandoned", "abandonment",
                                 "infraction", "disconnect", "disconnected", "disconnection"}))
        return Forfeit;
    return std::nullopt;
}

void check_depth(int depth) {
    if (depth > 1000)
        throw std::runtime_error(text::tr("brackets are nested deeper than the limit of 1,000"));
}

void append_wrapped(std::string& lines, std::string_view gap, const std::string& piece) {
    constexpr std::size_t columns = 79;
    const auto needed = gap.size() + piece.size();
    // The piece fits if this line began within the last `room` bytes.
    const auto room = columns - std::min(needed, columns);
    const bool fits =
        lines.size() <= room || lines.find('\n', lines.size() - room - 1) != std::string::npos;
    if (!lines.empty() && lines.back() != '\n') lines += fits ? gap : "\n";
    lines += piece;
}

}  // namespace pgn
