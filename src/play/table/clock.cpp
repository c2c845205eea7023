#include "play/table/clock.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"

namespace play {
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

Clock Clock::set(const PerSide<TimeControl>& controls, const Game& game) {
    const PerSide<Duration> full{controls.first.initial, controls.second.initial};
    return {controls, full, std::vector(game.length() + 1, full), game.ply()};
}

void Clock::press(const Game& game, std::size_t ply) {
    first_ply = std::min(first_ply, ply);
    readings.resize(ply + 1);
    for (; ply < game.ply(); ++ply) {
        left[game.mover(ply)] += controls[game.mover(ply)].increment;
        readings.push_back(left);
    }
}

}  // namespace play
