#include "othello/records/fields.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>

#include "base/strings.hpp"

namespace othello::records {
namespace {

/// Old GGF gives seconds since 1970.
std::vector<int> date_of_seconds(unsigned seconds) {
    using namespace std::chrono;
    const year_month_day day(floor<days>(sys_seconds(std::chrono::seconds(seconds))));
    return {int(day.year()), int(unsigned(day.month())), int(unsigned(day.day()))};
}

std::optional<Result> result_of_margin(std::string_view number, int sign) {
    const auto margin = text::to_number<double>(number.substr(number.starts_with('+') ? 1 : 0));
    if (!margin || std::isnan(*margin)) return std::nullopt;
    const double lead = sign * *margin;
    if (lead != std::round(lead) ||
        std::abs(lead) > square_count)  // With komi it is no disc count.
        return Result{lead > 0 ? Color::Black : Color::White};
    const int black = (square_count + static_cast<int>(lead)) / 2;
    return Result::of({black, black - static_cast<int>(lead)});
}

Result::By ending_named(std::string_view word) {
    if (word.starts_with('r')) return Result::By::Resignation;
    return word.starts_with('t') ? Result::By::Time : Result::By::Play;
}

}  // namespace

bool fits(Record& record, std::string_view value) {
    if (value.size() > max_field_bytes) record.fail("a value is longer than 1,024 bytes");
    return value.size() <= max_field_bytes;
}

void set_text(std::string& field, std::string_view value) {
    if (value.find_first_not_of("? ") != std::string_view::npos) field = text::trim(value);
}

std::vector<int> date_parts(std::string_view date) {
    if (const auto seconds = text::to_number<unsigned>(date); seconds && date.size() > 8)
        return date_of_seconds(*seconds);
    std::vector<int> parts;
    for (const auto word : text::split(date, ".-/_ T,")) {
        const int number = text::to_number(word).value_or(0);
        const int most = parts.empty() ? 9999 : parts.size() == 1 ? 12 : 31;
        if (parts.size() == 3 || number < (parts.empty() ? 1000 : 1) || number > most) break;
        parts.push_back(number);
    }
    return parts;
}

void set_date(Record& record, std::string_view value) {
    if (const auto parts = date_parts(value); !parts.empty()) {
        record.date = fmt::format("{:02}", fmt::join(parts, "-"));
    } else if (value.find_first_not_of("?0.- ") != std::string_view::npos) {
        record.date = value;
    }
}

std::optional<Result> parse_score(std::string_view value) {
    if (value == "1/2-1/2") return Result{};
    if (value == "1-0" || value == "0-1")
        return Result{value == "1-0" ? Color::Black : Color::White};
    const auto dash = value.find('-');
    if (dash == std::string_view::npos) return std::nullopt;
    const auto black = text::to_number<std::uint8_t>(text::trim(value.substr(0, dash)));
    const auto white = text::to_number<std::uint8_t>(text::trim(value.substr(dash + 1)));
    if (!black || !white || *black + *white > square_count) return std::nullopt;
    return Result::of({*black, *white});
}

std::optional<Result> parse_margin(std::string_view value) {
    const auto word = text::lower(text::trim(value));
    if (word == "draw") return Result{};
    if (word.starts_with("b+") || word.starts_with("w+")) {
        const Result unscored{
            word[0] == 'b' ? Color::Black : Color::White, {}, ending_named(word.substr(2))};
        return result_of_margin(word.substr(2), word[0] == 'b' ? 1 : -1).value_or(unscored);
    }
    const auto colon = word.find(':');
    auto result = result_of_margin(word.substr(0, colon), 1);
    if (result && result->winner && colon != std::string::npos)
        result->by = ending_named(word.substr(colon + 1));
    return result;
}

}  // namespace othello::records
