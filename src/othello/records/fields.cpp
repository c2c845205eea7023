#include "othello/records/fields.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "extras/records/pgn/dates.hpp"
#include "othello/records/tokens.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

enum class Field { Black, White, Event, Date, Result, BlackDiscs, WhiteDiscs };

std::optional<Field> field_named(std::string_view name) {
    using enum Field;
    static const std::map<Field, std::vector<std::string_view>> spellings{
        {Black, {"black", "black player", "black name", "player black", "preto", "黒"}},
        {White, {"white", "white player", "white name", "player white", "branco", "白"}},
        {Event, {"event", "tournament", "torneio", "大会"}},
        {Date, {"date", "year", "data", "datum", "日付"}},
        {Result, {"result", "score", "resultado"}},
        {BlackDiscs, {"black disks", "black discs"}},
        {WhiteDiscs, {"white disks", "white discs"}}};
    for (const auto& [field, names] : spellings) {
        if (std::ranges::count(names, name) > 0) return field;
    }
    return std::nullopt;
}

/// The result for a margin. It has a score only if the margin is even and the game was played out.
std::optional<Result> result_of_margin(std::string_view number, int sign, Result::By by) {
    const auto margin = text::to_number<double>(number.substr(number.starts_with('+') ? 1 : 0));
    if (!margin || !std::isfinite(*margin)) return std::nullopt;
    const double lead = sign * *margin;
    Result result{.by = lead == 0 ? Result::By::Rules : by, .margin = lead};
    if (lead != 0) result.winner = lead > 0 ? black_side : white_side;
    if (std::fmod(lead, 2) == 0 && std::abs(lead) <= square_count && by == Result::By::Rules)
        result.score = {(square_count + static_cast<int>(lead)) / 2,
                        (square_count - static_cast<int>(lead)) / 2};
    return result;
}

Result::By ending_named(std::string_view word) {
    if (word == "r") return Result::By::Resignation;
    if (word == "f") return Result::By::Forfeit;
    return word == "t" ? Result::By::Time : pgn::early_loss_in(word).value_or(Result::By::Rules);
}

/// Reads GGF's +6.000 and -64:r, and SGF's B+6, W+R and 0.
std::optional<Result> parse_margin(const std::string& word) {
    const bool sgf = word.starts_with("b+") || word.starts_with("w+");
    const auto colon = std::min(word.find(':'), word.size());
    const auto number = sgf ? word.substr(2) : word.substr(0, colon);
    const auto ending = sgf ? number : word.substr(std::min(colon + 1, word.size()));
    auto result = result_of_margin(number, sgf && word[0] == 'w' ? -1 : 1, ending_named(ending));
    // An adjourned game; Edax's sign of an unfinished one; and a forfeit that does not say whose.
    if (result &&
        (ending == "l" || std::abs(*result->margin) == 127 || (!result->winner && !result->score)))
        return std::nullopt;
    if (sgf && !result)
        result = {word[0] == 'b' ? black_side : white_side, {}, ending_named(ending)};
    return result;
}

/// Reads "draw", "Black" and "White wins".
std::optional<Result> parse_verdict(const std::string& words) {
    const auto parts = text::split(words);
    if (words == "draw" || words == "jigo" || words == "empate") return Result{};
    const bool wins = parts.size() == 1 ||
                      (parts.size() > 1 && pgn::has_phrase(parts[1], {"win", "wins", "won"}));
    const auto winner = wins && parts[0].size() > 1 ? color_named(parts[0]) : std::nullopt;
    return winner ? std::optional(Result{side_of(*winner)}) : std::nullopt;
}

/// Sets one side's disc count. The other side gets the remaining squares until its own count is
/// read.
void set_discs(Fields& fields, bool black, std::string_view value) {
    const auto own = text::to_number<std::uint8_t>(value);
    if (!own || *own > square_count) return;
    int others = square_count - *own;
    if (const auto score = fields.stated_result ? fields.stated_result->score : std::nullopt)
        others = std::min(others, black ? score->second : score->first);
    fields.stated_result = black ? Result::of({*own, others}) : Result::of({others, *own});
    if (*own + others == 0) fields.stated_result.reset();
}

}  // namespace

void play_word(Record& record, std::string_view word) {
    if (word.size() == 2 && leading_square(word)) return record.play(leading_square(word));
    const auto normal = text::normalised(word);
    const auto tokens = scan(normal);
    if (tokens.empty() || !std::ranges::all_of(tokens, [](const Token& token) {
            return token.move || token.kind == Token::Kind::Pass;
        }))
        return record.fail_not_a_square(word);
    for (const Token& token : tokens) record.play(token.move);
}

bool is_field(std::string_view name) { return field_named(name).has_value(); }

void set_field(Fields& fields, std::string_view name, std::string_view value) {
    const auto field = field_named(name);
    value = text::trim(value);
    if (!field || value.find_first_not_of("? ") == std::string_view::npos) return;
    if (field == Field::Black) fields.black = value;
    if (field == Field::White) fields.white = value;
    if (field == Field::Event) fields.event = value;
    if (field == Field::Result) set_result(fields, value, false);
    if (field == Field::BlackDiscs || field == Field::WhiteDiscs)
        set_discs(fields, field == Field::BlackDiscs, value);
    if (field != Field::Date) return;
    const auto date = pgn::parse_date(value);
    if (date.known.size() > fields.date.size()) fields.date = date.known;
    if (date.unclear) fields.unclear_date = value;
}

void set_result(Fields& fields, std::string_view value, bool as_margin) {
    const auto words = text::lower(text::trim(text::normalised(value)));
    const bool names_winner = words.starts_with("b+") || words.starts_with("w+");
    auto& result = fields.stated_result = parse_score(words);
    if (!result) result = parse_verdict(words);
    if (!result && (as_margin || names_winner)) result = parse_margin(words);
    const bool says_none = words.find_first_not_of("*?-") == std::string::npos || words == "void" ||
                           (as_margin && text::to_number<double>(text::replaced(
                                             words.substr(0, words.find(':')), "+", "")));
    if (!result && !says_none) fields.unclear_result = value;
}

bool is_remark(std::string_view name) {
    constexpr std::array<std::string_view, 7> names{
        "notes", "round", "last move", "legal moves", "clocks", "ultimo lance", "lances validos"};
    return std::ranges::count(names, name) > 0;
}

std::optional<Result> parse_score(std::string_view value) {
    if (const auto result = pgn::parse_result(value)) return result;
    const auto dash = value.find('-');
    if (dash == std::string_view::npos) return std::nullopt;
    const auto black = text::to_number<std::uint8_t>(text::trim(value.substr(0, dash)));
    const auto white = text::to_number<std::uint8_t>(text::trim(value.substr(dash + 1)));
    if (!black || !white || *black + *white > square_count) return std::nullopt;
    return Result::of({*black, *white});
}

}  // namespace othello::records
