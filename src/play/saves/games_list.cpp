#include "play/saves/games_list.hpp"

#include <algorithm>
#include <iostream>

#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "play/table/words.hpp"

namespace play {
namespace {

using text::tr;
using text::trn;
using Row = std::array<std::string, 5>;

std::string name_of(const Contest& contest, Side side) {
    if (!contest.names[side].empty()) return text::printable(contest.names[side]);
    return contest.game->is_computer(side) ? tr("Computer") : contest.game->color_name(side);
}

std::string state_of(const SavedGame& saved) {
    const auto outcome = saved.contest.outcome();
    if (!outcome)
        return trn("Unfinished, {} move.", "Unfinished, {} moves.", saved.contest.game->ply());
    const auto result =
        outcome->winner ? words::verdict(name_of(saved.contest, *outcome->winner), outcome->reason)
                        : tr("Draw.");
    return saved.resumable ? tr("{} Match goes on.", result) : result;
}

Row row_of(const SavedGame& saved) {
    return {text::printable(saved.id()), local_time(saved.saved_at, "{:%Y-%m-%d %H:%M}"),
            name_of(saved.contest, Side::First), name_of(saved.contest, Side::Second),
            state_of(saved)};
}

void print_table(const std::vector<SavedGame>& games) {
    const Game& game = *games.front().contest.game;
    std::vector<Row> rows{{tr("Id"), tr("Saved"), game.color_name(Side::First),
                           game.color_name(Side::Second), tr("State")}};
    std::ranges::transform(games, std::back_inserter(rows), row_of);
    std::array<int, 4> widths{};
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < widths.size(); ++i)
            widths[i] = std::max(widths[i], text::width(row[i]));
    }
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < widths.size(); ++i)
            std::cout << text::padded(row[i], widths[i] + 2);
        std::cout << row.back() << '\n';
    }
}

void print_scores(const std::vector<SavedGame>& games) {
    std::map<std::pair<std::string, std::string>, Match> scores;
    for (const SavedGame& saved : games) {
        auto outcome = saved.contest.outcome();
        if (!outcome) continue;
        std::pair names{name_of(saved.contest, Side::First), name_of(saved.contest, Side::Second)};
        if (names.second < names.first) {
            std::swap(names.first, names.second);
            if (outcome->winner) outcome->winner = other(*outcome->winner);
        }
        scores[names] = scores[names].after(*outcome, {});
    }
    if (!scores.empty()) std::cout << '\n';
    for (const auto& [names, score] : scores) {
        std::cout << tr("{} against {}: {}, {}, {}", names.first, names.second,
                        trn("{} win", "{} wins", score.wins.first),
                        trn("{} loss", "{} losses", score.wins.second),
                        trn("{} draw", "{} draws", score.draws))
                  << '\n';
    }
}

}  // namespace

int list_games(const Archive& archive) {
    const auto [games, problems] = archive.all();
    if (games.empty() && problems.empty()) std::cout << tr("There are no saved games.") << '\n';
    if (!games.empty()) {
        print_table(games);
        print_scores(games);
    }
    for (const auto& problem : problems)
        std::cerr << archive.kind().name << ": " << problem << '\n';
    return problems.empty() ? 0 : 1;
}

}  // namespace play
