#include "store/standings.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace store {
namespace {

using game::Side;

void count_game(Tally& tally, const game::Outcome& outcome, Side side) {
    ++(!outcome.winner ? tally.draws : outcome.winner == side ? tally.wins : tally.losses);
}

}  // namespace

std::string player_of(const SavedGame& saved, Side side) {
    const auto& [first, second] = saved.scoreboard.seats;
    const game::Seat& seat = saved.scoreboard.seats[side];
    if (seat.computer) return text::tr("Computer, level {}", saved.scoreboard.level);
    if (!seat.name.empty()) return text::printable(text::trim(seat.name));
    const bool has_twin = first.name == second.name && !saved.scoreboard.has_computer();
    return text::tr("Player {}", has_twin && side != saved.scoreboard.earlier.player_one ? 2 : 1);
}

std::string name_of(const SavedGame& saved, Side side) {
    const game::Seat& seat = saved.scoreboard.seats[side];
    if (!seat.name.empty()) return text::printable(seat.name);
    return seat.computer ? text::tr("Computer") : text::translation(saved.scoreboard.colors[side]);
}

Standings standings_of(const std::vector<SavedGame>& games) {
    std::map<std::string, Tally> players;
    std::map<std::pair<std::string, std::string>, Tally> pairs;
    for (const SavedGame& saved : games) {
        const auto outcome = saved.scoreboard.outcome;
        if (!outcome || saved.is_study) continue;
        game::PerSide<std::string> keys;
        for (const Side side : game::both_sides) {
            keys[side] = text::folded(player_of(saved, side));
            count_game(players.emplace(keys[side], Tally{player_of(saved, side)}).first->second,
                       *outcome, side);
        }
        const Side first = keys.second < keys.first ? Side::Second : Side::First;
        const Tally pair{players[keys[first]].name, players[keys[other(first)]].name};
        count_game(pairs.emplace(std::pair(keys[first], keys[other(first)]), pair).first->second,
                   *outcome, first);
    }
    Standings standings;
    for (const auto& [key, tally] : players) standings.players.push_back(tally);
    for (const auto& [key, tally] : pairs) standings.pairs.push_back(tally);
    std::ranges::sort(standings.players, {}, [](const Tally& tally) {
        return std::pair(-2 * tally.wins - tally.draws, std::string_view(tally.name));
    });
    return standings;
}

}  // namespace store
