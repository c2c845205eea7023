#include "othello/ui/saving.hpp"

#include <algorithm>

namespace othello::ui {
namespace {

constexpr std::array<std::string_view, 4> mark_words{"none", "black", "white", "both"};

std::unique_ptr<play::Game> set_up(const play::Setup& setup) {
    const Settings settings{parse_marks(play::required(setup, "marks")),
                            play::required_flag(setup, "handicap")};
    return std::make_unique<Game>(parse_position(play::required(setup, "start")), settings);
}

}  // namespace

play::Setup describe_setup(const Position& start, const Settings& settings) {
    return {{"start", to_string(start)},
            {"marks", std::string(mark_words[settings.marks.first + 2 * settings.marks.second])},
            {"handicap", settings.handicap ? "yes" : "no"}};
}

play::GameKind game_kind() { return {"othello", set_up}; }

play::PerSide<bool> parse_marks(std::string_view word) {
    if (std::ranges::count(mark_words, word) == 0)
        throw std::runtime_error("\"marks\" must be both, black, white or none");
    return {word == "both" || word == "black", word == "both" || word == "white"};
}

}  // namespace othello::ui
