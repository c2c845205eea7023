#include "game/clock.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "base/strings.hpp"

namespace game {
namespace {

std::optional<Duration> parse_time(std::string_view number, Duration unit) {
    const auto units = text::to_number<double>(text::replaced(text::trim(number), ",", "."));
    if (!units || std::isnan(*units) || *units < 0 || *units > 1440) return std::nullopt;
    return Duration(std::llround(*units * static_cast<double>(unit.count())));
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

std::string to_string(TimeControl control) {
    const auto minutes = static_cast<double>(control.initial.count()) / 60'000;
    const auto seconds = static_cast<double>(control.increment.count()) / 1000;
    return seconds > 0 ? fmt::format("{:g}+{:g}", minutes, seconds) : fmt::format("{:g}", minutes);
}

}  // namespace game
