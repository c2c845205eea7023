#include <ranges>

#include "base/unicode.hpp"
#include "computer/computer.hpp"

namespace computer {
namespace {

game::Side person_in(const game::Terms& terms) {
    return terms.seats.first.computer ? game::Side::Second : game::Side::First;
}

}  // namespace

int fitting_level(const store::Archive& archive, const game::Terms& terms) {
    constexpr std::size_t remembered_games = 200;
    const auto name = text::folded(terms.seats[person_in(terms)].name);
    std::vector<std::string> unreadable;  // Not worth holding up a game for; `games` names them.
    const auto games = archive.newest(remembered_games, unreadable);
    int level = 1;
    for (const store::Snapshot& past : std::views::reverse(games)) {
        const game::Seat& person = past.terms.seats[person_in(past.terms)];
        const auto winner = past.result ? past.result->winner : std::nullopt;
        if (!winner || !past.terms.has_computer() || text::folded(person.name) != name) continue;
        const bool won = winner == person_in(past.terms);
        const bool unaided = person.aids == game::Seat().aids;
        // A loss to a stronger level says nothing new, and nor does a win over a weaker one.
        if (won && unaided) level = std::max(level, past.terms.level + 1);
        if (!won && past.terms.level <= level) --level;
        level = std::clamp(level, 1, game::max_level);
    }
    return level;
}

}  // namespace computer
