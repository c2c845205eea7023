#include "play/two_player/view.hpp"

#include "support/base/unicode.hpp"

namespace two_player {

base::Refusal refusal_in_line(std::size_t index, std::size_t count, const std::string& reason) {
    if (count == 1) return base::Refusal(reason);
    return base::Refusal(
        text::tr("Move {} of {} is refused, so none was played: {}", index + 1, count, reason));
}

int parse_count(std::string_view argument) {
    const int count = argument.empty() ? 1 : text::to_number(argument).value_or(0);
    if (count < 1)
        throw base::Refusal(text::tr("{} is not a number of moves.", text::excerpt(argument)));
    return count;
}

std::size_t parse_move_number(std::string_view argument, std::size_t last) {
    const auto number = text::to_number<std::size_t>(argument);
    if (!number || *number > last)
        throw base::Refusal(text::tr("Type go and a move number, up to {}.", last));
    return *number;
}

}  // namespace two_player
