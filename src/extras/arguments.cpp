#include "extras/arguments.hpp"

#include <cmath>

namespace extras {

using app::keep_in;
using app::number_in;
using shell::Option;
using text::tr;

namespace {

Option game_flag(std::optional<std::size_t>& number) {
    return {"game", "N", tr("Which game of the file, from 1"), number_in<1, UINT32_MAX>(number)};
}

}  // namespace

shell::Options Arguments::analyze_flags() {
    const auto set_time = [this](std::string_view value) {
        const double seconds = text::to_number<double>(text::replaced(value, ",", ".")).value_or(0);
        const bool in_range = seconds > 0 && seconds <= 1e6;
        if (!in_range)
            throw base::Refusal(tr("\"{}\" is not a number of seconds", text::excerpt(value)));
        limits.time = base::Duration(std::llround(1000 * seconds));
    };
    return {
        {"time", "SECONDS", tr("How long to think; one second unless this or --depth is given"),
         set_time},
        {"depth", "N", tr("How many moves to look ahead"), number_in<1, 64>(limits.depth)},
        {"lines", "N", tr("Rate only so many of the best moves"), number_in<1, 1000>(limits.lines)},
        threads_flag()};
}

Option Arguments::threads_flag() {
    return {"threads", "N", tr("One for each core unless given"), number_in<1, 256>(threads)};
}

Option Arguments::file_argument(const std::string& help, int most) {
    const auto add = [this](std::string_view file) { files.emplace_back(file); };
    return {.name = "FILE", .help = help, .set = add, .required = true, .most = most};
}

Option Arguments::depth_argument() {
    return {.name = "DEPTH",
            .help = tr("How many plies"),
            .set = number_in<0, 64>(depth),
            .required = true};
}

Option Arguments::places_argument() {
    return file_argument(tr("Record files or folders, - for standard input, or saved games' ids"),
                         Option::any_number);
}

shell::Options Arguments::open_flags() {
    return {
        places_argument(),
        game_flag(game_number),
        {"find", "WORDS", tr("List only the games that have these words"), keep_in(words_to_find)}};
}

shell::Options Arguments::review_flags() {
    return {
        file_argument(tr("A record file or a folder, - for standard input, or a saved game's id")),
        game_flag(game_number), threads_flag()};
}

Option Arguments::name_flag() {
    return {"name", "NAME", tr("Whose mistakes to train on"), keep_in(name)};
}

shell::Options Arguments::puzzle_flags() {
    Option sources = file_argument(
        tr("Record files to take them from, in place of the saved games"), Option::any_number);
    sources.required = false;
    return {sources,
            {"list", "", tr("Print the puzzles with their solutions"), app::switch_on(list)},
            name_flag()};
}

analysis::Limits Arguments::analysis_limits() const {
    auto chosen = limits;
    if (!chosen.time && chosen.depth == analysis::unlimited) chosen.time = std::chrono::seconds(1);
    return chosen;
}

}  // namespace extras
