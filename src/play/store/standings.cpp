#include "play/store/standings.hpp"

#include <algorithm>

namespace store {

Standings standings_of(const std::vector<SavedGame>& games) {
    using game::Side;
    std::map<std::string, Tally> players;
    std::map<std::pair<std::string, std::string>, Tally> pairs;
    for (const SavedGame& saved : games) {
        if (!saved.has_rated_result()) continue;
        const auto winner = saved.scoreboard.outcome->winner;
        const auto count_game = [&](Tally& tally, Side side) {
            ++(!winner ? tally.draws : winner == side ? tally.wins : tally.losses);
        };
        game::PerSide<std::string> keys;
        for (const Side side : game::both_sides) {
            const game::Player player = saved.scoreboard.player(side);
            keys[side] = player.key();
            count_game(players.emplace(keys[side], Tally{player.full_name()}).first->second, side);
        }
        const Side first = keys.second < keys.first ? Side::Second : Side::First;
        const Tally pair{players[keys[first]].name, players[keys[other(first)]].name};
        count_game(pairs.emplace(std::pair(keys[first], keys[other(first)]), pair).first->second,
                   first);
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
