#include "othello/ui/saving.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "othello/engine/player.hpp"

namespace othello::ui {
namespace {

constexpr std::array<std::string_view, 4> mark_words{"none", "black", "white", "both"};

void read_computer(const play::Setup& setup, Settings& settings) {
    const auto& color = setup.at("computer");
    if (color != "black" && color != "white")
        throw std::runtime_error("\"computer\" must be black or white");
    settings.computer = color == "black" ? play::Side::First : play::Side::Second;
    settings.level = text::to_number(play::required(setup, "level")).value_or(0);
    if (settings.level < 1 || settings.level > engine::max_level)
        throw std::runtime_error("\"level\" must be from 1 to 10");
}

std::unique_ptr<play::Game> set_up(const play::Setup& setup) {
    const Position start = parse_position(play::required(setup, "start"));
    Settings settings{parse_marks(play::required(setup, "marks")),
                      play::required_flag(setup, "handicap")};
    if (setup.contains("computer")) read_computer(setup, settings);
    if (setup.contains("opening")) {
        if (start != Position{} || settings.handicap)
            throw std::runtime_error("\"opening\" needs the usual start");
        settings.opening = setup.at("opening");
        Game().play(settings.opening);  // Now is the time to refuse it, not at the rematch.
    }
    return std::make_unique<Game>(start, settings);
}

}  // namespace

play::Setup describe_setup(const Position& start, const Settings& settings) {
    play::Setup setup{
        {"start", to_string(start)},
        {"marks", std::string(mark_words[settings.marks.first + 2 * settings.marks.second])},
        {"handicap", settings.handicap ? "yes" : "no"}};
    if (settings.computer) {
        setup["computer"] = settings.computer == play::Side::First ? "black" : "white";
        setup["level"] = std::to_string(settings.level);
    }
    if (!settings.opening.empty()) setup["opening"] = settings.opening;
    return setup;
}

play::GameKind game_kind() { return {"othello", set_up}; }

play::PerSide<bool> parse_marks(std::string_view word) {
    if (std::ranges::count(mark_words, word) == 0)
        throw std::runtime_error("\"marks\" must be both, black, white or none");
    return {word == "both" || word == "black", word == "both" || word == "white"};
}

}  // namespace othello::ui
