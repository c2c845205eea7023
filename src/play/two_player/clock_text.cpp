#include "play/two_player/clock_text.hpp"

#include <fmt/format.h>

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/shell/command.hpp"

namespace two_player {
namespace {

using base::Duration;
using game::TimeControl;

std::optional<Duration> unit_named(std::string_view word) {
    using shell::is_one_of;
    if (is_one_of(word, {"s", "sec", "secs", "second", "seconds", "seg", "segundo", "segundos"}))
        return std::chrono::seconds(1);
    if (is_one_of(word, {"m", "min", "mins", "minute", "minutes", "minuto", "minutos"}))
        return std::chrono::minutes(1);
    if (is_one_of(word, {"h", "hour", "hours", "hora", "horas"})) return std::chrono::hours(1);
    return std::nullopt;
}

std::optional<Duration> parse_time(std::string_view written, Duration usual_unit) {
    const auto figure = written.substr(0, written.find_first_not_of("0123456789., "));
    const auto word = written.substr(figure.size());
    const auto number = text::to_number<double>(text::replaced(text::trim(figure), ",", "."));
    const auto unit = word.empty() ? usual_unit : unit_named(word);
    if (!number || !unit) return std::nullopt;
    const auto time = *number * *unit;
    if (time > 1440 * usual_unit) return std::nullopt;
    return std::chrono::round<Duration>(time);
}

}  // namespace

std::optional<TimeControl> parse_time_control(std::string_view text) {
    const auto plus = text.find('+');
    const auto seconds = plus == std::string_view::npos ? "0" : text.substr(plus + 1);
    const auto initial = parse_time(text.substr(0, plus), std::chrono::minutes(1));
    const auto increment = parse_time(seconds, std::chrono::seconds(1));
    if (!initial || !increment || *initial == Duration(0)) return std::nullopt;
    return TimeControl{*initial, *increment};
}

std::string clock_face(Duration left) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string spoken_time(Duration left) {
    using text::trn;
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    return text::join(
        {seconds >= 60 ? trn("{} minute", "{} minutes", seconds / 60) : "",
         seconds % 60 > 0 || seconds == 0 ? trn("{} second", "{} seconds", seconds % 60) : ""},
        " ");
}

std::string to_string(TimeControl control) {
    const auto minutes = static_cast<double>(control.initial.count()) / 60'000;
    const auto seconds = static_cast<double>(control.increment.count()) / 1000;
    return seconds > 0 ? fmt::format("{:g}+{:g}", minutes, seconds) : fmt::format("{:g}", minutes);
}

}  // namespace two_player
