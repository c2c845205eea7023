#include "two_player/games_list.hpp"

#include <algorithm>
#include <climits>
#include <iostream>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "shell/picker.hpp"
#include "store/standings.hpp"
#include "two_player/words.hpp"

namespace two_player {
namespace {

using game::Side;
using store::name_of;
using store::SavedGame;
using text::tr;
using text::trn;

std::string state_of(const SavedGame& saved, int name_columns) {
    const auto outcome = saved.scoreboard.outcome;
    if (!outcome) return trn("Unfinished, {} move.", "Unfinished, {} moves.", saved.moves);
    const auto result =
        outcome->winner ? words::verdict(text::cut(name_of(saved, *outcome->winner), name_columns),
                                         outcome->reason)
                        : tr("Draw.");
    return saved.resumable ? tr("{} Match goes on.", result) : result;
}

/// A heading, and a line for each game. Names are cut to `name_columns`.
std::vector<std::string> games_table(const std::vector<SavedGame>& games,
                                     int name_columns = INT_MAX) {
    const auto color = [&](Side side) { return words::color(games.front().scoreboard, side); };
    std::vector<std::vector<std::string>> rows{
        {tr("Id"), tr("Saved"), color(Side::First), color(Side::Second), tr("State")}};
    const bool has_openings =
        std::ranges::any_of(games, [](auto& saved) { return !saved.opening.empty(); });
    if (has_openings) rows[0].push_back(tr("Opening"));
    for (const SavedGame& saved : games) {
        rows.push_back({text::printable(saved.id()),
                        store::local_time(saved.saved_at, "%Y-%m-%d %H:%M"),
                        text::cut(name_of(saved, Side::First), name_columns),
                        text::cut(name_of(saved, Side::Second), name_columns),
                        state_of(saved, name_columns), saved.opening});
    }
    auto lines = text::in_columns(rows);
    for (auto& line : lines) line = text::trim(line);
    return lines;
}

void print_standings(const store::Standings& standings) {
    if (standings.players.empty()) return;
    std::vector<std::vector<std::string>> rows{
        {tr("Player"), tr("Games"), tr("Won"), tr("Drawn"), tr("Lost"), tr("Points")}};
    for (const auto& [name, rival, wins, draws, losses] : standings.players) {
        rows.push_back({name, std::to_string(wins + draws + losses), std::to_string(wins),
                        std::to_string(draws), std::to_string(losses),
                        text::decimal(fmt::format("{}", wins + draws / 2.0))});
    }
    std::cout << '\n' << text::join(text::in_columns(rows), "\n") << "\n\n";
    for (const auto& [name, rival, wins, draws, losses] : standings.pairs) {
        std::cout << tr("{} against {}: {}, {}, {}", name, rival, trn("{} win", "{} wins", wins),
                        trn("{} loss", "{} losses", losses), trn("{} draw", "{} draws", draws))
                  << '\n';
    }
}

}  // namespace

int print_games(const store::Archive& archive, std::string_view wanted) {
    auto [games, problems] = archive.all();
    std::erase_if(games, [&](const SavedGame& saved) {
        return !wanted.empty() && !text::has_words(games_table({saved})[1], wanted);
    });
    if (games.empty() && problems.empty())
        std::cout << (wanted.empty() ? tr("There are no saved games.")
                                     : tr("No game has \"{}\".", text::excerpt(text::trim(wanted))))
                  << '\n';
    if (!games.empty()) {
        for (const auto& line : games_table(games)) std::cout << line << '\n';
        print_standings(store::standings_of(games));
    }
    for (const auto& problem : problems)
        std::cerr << archive.kind().name << ": " << problem << '\n';
    return problems.empty() ? 0 : 1;
}

void choose_game(shell::Shell& shell, const store::Archive& archive, std::string_view wanted,
                 const std::function<void(const std::string& id)>& open) {
    const auto [games, problems] = archive.all();
    const auto unreadable = text::join(problems, "\n");
    if (games.empty())
        throw base::Refusal(text::join({unreadable, tr("There are no saved games.")}, "\n"));
    std::vector<std::string> ids;
    std::ranges::transform(games, std::back_inserter(ids), &SavedGame::id);
    const auto whole = games_table(games);
    const auto lines = shell.surroundings.full_screen ? games_table(games, 12) : whole;
    shell.push<shell::Picker>(
        shell::Choices{.title = tr("Saved so far"),
                       .heading = lines.front(),
                       .count = ids.size(),
                       .row = [lines](std::size_t row) { return lines[row + 1]; },
                       .choose = [open, ids](std::size_t row) { open(ids[row]); },
                       .wanted = std::string(wanted),
                       .searched = [whole](std::size_t row) { return whole[row + 1]; }});
    if (!unreadable.empty()) shell.say(unreadable, shell::Message::Kind::Refusal);
}

std::string unfinished_notice(const store::Archive::Glance& glance) {
    const SavedGame& saved = glance.game;
    const auto& scoreboard = saved.scoreboard;
    const auto progress = scoreboard.outcome ? tr("after game {} of {}", scoreboard.match.played(),
                                                  scoreboard.match.length)
                                             : trn("{} move", "{} moves", saved.moves);
    return tr("An unfinished game is saved: {} against {}, {}. Type resume{}.",
              name_of(saved, Side::First), name_of(saved, Side::Second), progress,
              glance.is_latest ? "" : " " + text::printable(saved.id()));
}

}  // namespace two_player
