#include "extras/launcher.hpp"

#include <cmath>

namespace extras {

using app::Flag;
using app::number_flag;
using app::text_flag;

std::vector<Flag> Arguments::analyze_flags() {
    const auto take_time = [&](const std::string& value) {
        const double seconds = text::to_number<double>(text::replaced(value, ",", ".")).value_or(0);
        const bool in_range = seconds > 0 && seconds <= 1e6;
        if (!in_range)
            throw base::Refusal(
                text::tr("\"{}\" is not a number of seconds", text::excerpt(value)));
        limits.time = base::Duration(std::llround(1000 * seconds));
    };
    return {{{"time", "SECONDS",
              text::tr("How long to think; one second unless this or --depth is given")},
             take_time},
            number_flag({"depth", "N", text::tr("How many moves to look ahead")}, 1, 64,
                        [&](auto number) { limits.depth = static_cast<int>(number); }),
            number_flag({"lines", "N", text::tr("Rate only so many of the best moves")}, 1, 1000,
                        [&](auto number) { limits.lines = static_cast<int>(number); }),
            threads_flag()};
}

Flag Arguments::threads_flag() {
    return number_flag({"threads", "N", text::tr("One for each core unless given")}, 1, 256,
                       [this](auto number) { threads = static_cast<int>(number); });
}

Flag Arguments::file_argument(const std::string& help, int most) {
    return {.field = {"FILE", "", help},
            .take = [this](const auto& file) { files.push_back(file); },
            .required = true,
            .most = most};
}

Flag Arguments::game_flag() {
    return number_flag({"game", "N", text::tr("Which game of the file, from 1")}, 1, UINT32_MAX,
                       [this](auto number) { game_number = number; });
}

Flag Arguments::find_flag() {
    return text_flag({"find", "WORDS", text::tr("List only the games that have these words")},
                     words_to_find);
}

Flag Arguments::name_flag() {
    return text_flag({"name", "NAME", text::tr("Whose mistakes to train on")}, name);
}

std::vector<Flag> Arguments::puzzle_flags() {
    Flag sources = file_argument(
        text::tr("Record files to take them from, in place of the saved games"), Flag::any_number);
    sources.required = false;
    return {
        sources,
        app::switch_flag({"list", "", text::tr("Print the puzzles with their solutions")}, list),
        name_flag()};
}

analysis::Limits Arguments::analysis_limits() const {
    auto chosen = limits;
    if (!chosen.time && chosen.depth == analysis::unlimited) chosen.time = std::chrono::seconds(1);
    return chosen;
}

}  // namespace extras
