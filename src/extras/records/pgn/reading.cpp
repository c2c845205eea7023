#include "extras/records/pgn/reading.hpp"

#include <algorithm>

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace pgn {

bool has_phrase(std::string_view text, std::initializer_list<std::string_view> phrases) {
    const auto plain = text::searchable(text);
    std::string words = " ";
    for (const auto word : text::split(plain, " \t-_.,:;!?()[]/'\"=>")) words.append(word) += ' ';
    return std::ranges::any_of(phrases, [&](std::string_view phrase) {
        return words.find(fmt::format(" {} ", phrase)) != std::string::npos;
    });
}

void Faults::fail(const std::string& why) {
    if (problem.empty()) problem = why;
}

std::string Faults::problem_with_line() const {
    return line > 0 ? text::tr("{} (line {})", problem, line) : problem;
}

std::size_t LineCounter::line_of(std::string_view part) {
    const auto at = static_cast<std::size_t>(part.data() - content.data());
    const auto ends_line = [&](std::size_t place) {
        return content[place] == '\n' ||
               (content[place] == '\r' && !content.substr(place).starts_with("\r\n"));
    };
    for (; counted_ > at; --counted_) line_ -= ends_line(counted_ - 1) ? 1 : 0;
    for (; counted_ < at; ++counted_) line_ += ends_line(counted_) ? 1 : 0;
    return line_;
}

}  // namespace pgn
