#include "extras/records/pgn/dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "extras/records/pgn/reading.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace pgn {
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

/// Whether `word` is one of the `names`, or at least its first three letters.
bool abbreviates(std::string_view word, std::string_view names) {
    return word.size() >= 3 && names.find(fmt::format(" {}", word)) != std::string_view::npos;
}

/// The month that `word` names in English or Portuguese, or 0.
int month_named(std::string_view word) {
    constexpr std::array months{" january janeiro", " february fevereiro", " march marco",
                                " april abril",     " may maio",           " june junho",
                                " july julho",      " august agosto",      " september setembro",
                                " october outubro", " november novembro",  " december dezembro"};
    const auto* month =
        std::ranges::find_if(months, [&](auto names) { return abbreviates(word, names); });
    return month == months.end() ? 0 : static_cast<int>(month - months.begin()) + 1;
}

/// Whether a word, or what follows a number, says nothing about the date.
bool is_filler(std::string_view word) {
    return has_phrase(word, {"st", "nd", "rd", "th", "o", "the", "of", "de", "at", "as"}) ||
           abbreviates(word,
                       " monday tuesday wednesday thursday friday saturday sunday"
                       " segunda terca quarta quinta sexta feira sabado domingo");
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
    bool has_time = false;  // Any word may follow a time, as its zone.
    bool has_other_word = false;
    for (const auto word : text::split(words, ".-/_ ,'")) {
        const auto digits = word.substr(0, word.find_first_not_of("0123456789"));
        const auto letters = word.substr(digits.size());
        has_time = has_time || (!digits.empty() && letters.find(':') != std::string_view::npos);
        if (!digits.empty() && !letters.starts_with(':'))
            numbers.push_back(text::to_number<short>(digits).value_or(0));
        if (letters.find_first_not_of('?') == std::string_view::npos) continue;
        if (month == 0 && month_named(letters) != 0)
            month = month_named(letters);
        else if (!has_time && !is_filler(letters))
            has_other_word = true;
    }
    const auto year =
        std::ranges::find_if(numbers, [](int number) { return number >= 1000 && number <= 9999; });
    if (year == numbers.end())
        return {"", text.find_first_not_of("?0.- ") != std::string_view::npos};
    const int known_year = *year;
    if (has_other_word) return {std::to_string(known_year), true};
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

}  // namespace pgn
