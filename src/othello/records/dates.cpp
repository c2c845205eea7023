#include <algorithm>
#include <chrono>

#include "othello/records/fields.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

/// Makes a date. A month or a day of 0 is unknown.
Date date_of(int year, int month, int day) {
    namespace chrono = std::chrono;
    if (month < 1 || month > 12) return {std::to_string(year), month != 0};
    const bool real = day <= 31 && (chrono::year(year) / month / day).ok();
    if (!real) return {fmt::format("{}-{:02}", year, month), day != 0};
    return {fmt::format("{}-{:02}-{:02}", year, month, day)};
}

Date date_of_seconds(unsigned seconds) {
    using namespace std::chrono;
    const year_month_day day(floor<days>(sys_seconds(std::chrono::seconds(seconds))));
    return date_of(int(day.year()), int(unsigned(day.month())), int(unsigned(day.day())));
}

int month_named(std::string_view word) {
    constexpr std::string_view months = "jan feb mar apr may jun jul aug sep oct nov dec";
    const auto at = word.size() >= 3 ? months.find(word.substr(0, 3)) : std::string_view::npos;
    return at % 4 == 0 ? static_cast<int>(at) / 4 + 1 : 0;
}

}  // namespace

Date parse_date(std::string_view text) {
    if (const auto number = text::to_number<unsigned>(text); number && text.size() >= 8)
        return text.size() > 8 ? date_of_seconds(*number)
                               : parse_date(fmt::format("{}.{}.{}", text.substr(0, 4),
                                                        text.substr(4, 2), text.substr(6)));
    const auto words = text::searchable(text);
    std::vector<int> numbers;
    int month = 0;
    for (const auto word : text::split(words, ".-/_ ,'")) {
        month = std::max(month, month_named(word));
        const auto digits = word.substr(0, word.find_first_not_of("0123456789"));
        const bool is_time = word.substr(digits.size()).starts_with(':');
        if (!digits.empty() && !is_time)
            numbers.push_back(text::to_number<short>(digits).value_or(0));
    }
    const auto year =
        std::ranges::find_if(numbers, [](int number) { return number >= 1000 && number <= 9999; });
    if (year == numbers.end())
        return {"", text.find_first_not_of("?0.- ") != std::string_view::npos};
    const int known_year = *year;
    const bool year_first = year == numbers.begin();
    numbers.erase(year);
    numbers.resize(2);
    const auto [first, second] = std::pair(numbers[0], numbers[1]);
    if (month != 0) return date_of(known_year, month, first);
    if (year_first || second == 0 || second > 12 || first == second)
        return date_of(known_year, first, second);
    // Dots are only ever written with the day first.
    return first > 12 || std::ranges::count(text, '.') == 2
               ? date_of(known_year, second, first)
               : Date{std::to_string(known_year), true};
}

}  // namespace othello::records
