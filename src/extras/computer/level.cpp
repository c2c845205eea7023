#include <ranges>

#include "extras/computer/computer.hpp"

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

}  // namespace computer
