#include "extras/computer/computer.hpp"

#include <ranges>

namespace computer {
namespace {

game::Side person_in(const game::Terms& terms) {
    return terms.seats.first.computer ? game::Side::Second : game::Side::First;
}

}  // namespace

int fitting_level(const store::Archive& archive, const game::Terms& terms) {
    const game::Player person = terms.player(person_in(terms));
    const auto games = archive.against_computer();
    int level = 1;
    for (const store::SavedGame& saved : std::views::reverse(games)) {
        const game::Scoreboard& past = saved.scoreboard;
        const game::Side side = person_in(past);
        if (!saved.has_rated_result() || !past.outcome->winner || past.player(side) != person)
            continue;
        const bool won = past.outcome->winner == side;
        const bool unaided = past.seats[side].aids == game::Seat().aids;
        // A loss to a stronger level says nothing new, and nor does a win over a weaker one.
        if (won && unaided) level = std::max(level, past.level + 1);
        if (!won && past.level <= level) --level;
        level = std::clamp(level, 1, game::max_level);
    }
    return level;
}

shell::Options options(const game::About& about, game::Terms& terms) {
    using text::tr;
    const std::vector<std::string> sides{"none", about.word(game::Side::First),
                                         about.word(game::Side::Second)};
    const auto set_side = [sides, &terms](std::string_view value) {
        const auto which = two_player::is_none(value) ? 0 : two_player::parse_choice(value, sides);
        terms.seats.first.computer = which == 1;
        terms.seats.second.computer = which == 2;
        terms.make_way_for_computer();
    };
    const auto show_side = [sides, &terms] {
        return text::shown_keyword(
            sides[terms.seats.first.computer + 2 * terms.seats.second.computer]);
    };
    const auto set_level = [&terms](std::string_view value) {
        terms.level_follows = text::is_keyword(value, "auto");
        if (!terms.level_follows)
            terms.level = static_cast<int>(two_player::parse_number(value, 1, game::max_level));
    };
    const auto show_level = [&terms] {
        return terms.level_follows ? "auto" : std::to_string(terms.level);
    };
    const std::vector<std::string> levels{"auto", "1", "2", "3", "4", "5",
                                          "6",    "7", "8", "9", "10"};
    return {{"computer", sides[1] + "|" + sides[2], tr("The computer plays this colour"), set_side,
             show_side, sides},
            {"level", "1..10", tr("Computer's strength; auto follows your results"), set_level,
             show_level, levels}};
}

}  // namespace computer
