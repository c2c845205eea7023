#include "play/two_player/games_list.hpp"

#include <algorithm>
#include <climits>
#include <iostream>
#include <set>

#include "play/store/standings.hpp"
#include "play/two_player/words.hpp"
#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"
#include "support/shell/pager.hpp"
#include "support/shell/picker.hpp"
#include "support/terminal/process.hpp"

namespace two_player {
namespace {

using game::Side;
using store::SavedGame;
using text::tr;
using text::trn;

/// A player's name in one game. A person without a name goes by their colour.
std::string name_of(const SavedGame& saved, Side side) {
    const game::Player player = saved.scoreboard.player(side);
    return player.is_unnamed() ? words::color(saved.scoreboard, side) : player.name();
}

std::string state_of(const SavedGame& saved, int name_columns) {
    if (saved.is_study) return trn("Study, {} move.", "Study, {} moves.", saved.moves);
    const auto outcome = saved.scoreboard.outcome;
    if (!outcome) return trn("Unfinished, {} move.", "Unfinished, {} moves.", saved.moves);
    const auto result =
        outcome->winner ? words::verdict(text::cut(name_of(saved, *outcome->winner), name_columns),
                                         outcome->reason)
                        : tr("Draw.");
    if (!saved.scoreboard.is_rated()) return tr("{} Not counted.", result);
    return saved.resumable ? tr("{} Match goes on.", result) : result;
}

/// The score of a game that was played to its end. A game with nothing to count is won 1-0.
std::string score_of(const SavedGame& saved) {
    const auto outcome = saved.scoreboard.outcome;
    if (!outcome || saved.is_study) return "";
    if (outcome->winner && outcome->reason != game::Outcome::Reason::Rules) return "";
    if (saved.count != game::PerSide<int>{})
        return fmt::format("{}-{}", saved.count.first, saved.count.second);
    return !outcome->winner ? "1/2" : outcome->winner == Side::First ? "1-0" : "0-1";
}

using Rows = std::vector<std::vector<std::string>>;

/// A heading, and a row for each game. A column that no game has anything in is left out.
Rows games_rows(const std::vector<SavedGame>& games, int name_columns, const char* time_format) {
    const auto color = [&](Side side) { return words::color(games.front().scoreboard, side); };
    Rows rows{{tr("Id"), tr("Saved"), color(Side::First), color(Side::Second), tr("Score"),
               tr("Match"), tr("State"), tr("Opening")}};
    for (const SavedGame& saved : games) {
        const game::Match& match = saved.scoreboard.match_before;
        const bool in_match = match.length != 0 && !saved.is_study;
        const auto place = in_match ? tr("{} of {}", match.played() + 1, match.length) : "";
        rows.push_back({text::printable(saved.id()),
                        store::local_time(saved.content.saved_at, time_format),
                        text::cut(name_of(saved, Side::First), name_columns),
                        text::cut(name_of(saved, Side::Second), name_columns), score_of(saved),
                        place, state_of(saved, name_columns), saved.opening});
    }
    for (std::size_t column = rows[0].size(); column-- > 0;) {
        const auto is_filled = [&](const auto& row) { return !row[column].empty(); };
        if (std::any_of(rows.begin() + 1, rows.end(), is_filled)) continue;
        for (auto& row : rows) row.erase(row.begin() + static_cast<long>(column));
    }
    return rows;
}

std::vector<std::string> games_table(const std::vector<SavedGame>& games) {
    auto lines = text::in_columns(games_rows(games, INT_MAX, "%Y-%m-%d %H:%M"));
    for (auto& line : lines) line = text::trim(line);
    return lines;
}

/// Drops columns from the right, as far as the game's state, until the lines fit the screen.
std::vector<std::string> narrowed(Rows rows, int screen_columns) {
    const auto is_too_wide = [&](const std::string& line) {
        return text::width(text::trim(line)) > screen_columns;
    };
    while (rows[0].back() != tr("State") &&
           std::ranges::any_of(text::in_columns(rows), is_too_wide)) {
        for (auto& row : rows) row.pop_back();
    }
    auto lines = text::in_columns(rows);
    for (auto& line : lines) line = text::cut(text::trim(line), screen_columns);
    return lines;
}

/// The table of games. A pipe gets every column; the full screen needs no id, so puts it last.
std::vector<std::string> shown_table(const std::vector<SavedGame>& games, bool full_screen) {
    if (!full_screen && !terminal::output_is_terminal()) return games_table(games);
    Rows rows = games_rows(games, 11, "%Y-%m-%d");
    if (!full_screen) return narrowed(rows, 80);
    for (auto& row : rows) std::rotate(row.begin(), row.begin() + 1, row.end());
    return narrowed(rows, 76);
}

std::vector<std::string> player_lines(const store::Standings& standings) {
    Rows rows{{tr("Player"), tr("Games"), tr("Won"), tr("Drawn"), tr("Lost"), tr("Points")}};
    for (const auto& [name, rival, wins, draws, losses] : standings.players) {
        rows.push_back({name, std::to_string(wins + draws + losses), std::to_string(wins),
                        std::to_string(draws), std::to_string(losses),
                        text::decimal(fmt::format("{}", wins + draws / 2.0))});
    }
    return text::in_columns(rows);
}

std::vector<std::string> pair_lines(const store::Standings& standings) {
    std::vector<std::string> lines;
    lines.reserve(standings.pairs.size());
    for (const auto& [name, rival, wins, draws, losses] : standings.pairs) {
        lines.push_back(tr("{} against {}: {}, {}, {}", name, rival, trn("{} win", "{} wins", wins),
                           trn("{} loss", "{} losses", losses), trn("{} draw", "{} draws", draws)));
    }
    return lines;
}

/// The standings as lines: the players, and then the pairs, each group after an empty line.
std::vector<std::string> standings_lines(const store::Standings& standings) {
    if (standings.players.empty()) return {};
    std::vector<std::string> lines;
    for (const auto& part : {player_lines(standings), pair_lines(standings)}) {
        lines.emplace_back();
        lines.insert(lines.end(), part.begin(), part.end());
    }
    return lines;
}

/// The standings under a list of games. The full screen has room only for the busiest pairs.
std::vector<std::string> footer_of(store::Standings standings, bool full_screen) {
    if (!full_screen || standings.pairs.empty()) return standings_lines(standings);
    std::ranges::sort(standings.pairs, {}, [](const store::Tally& pair) {
        return std::pair(-pair.wins - pair.draws - pair.losses, std::string_view(pair.name));
    });
    auto lines = pair_lines(standings);
    lines.insert(lines.begin(), "");
    return lines;
}

/// Asks first. The list is closed afterwards, since it is out of date.
void delete_study(shell::Shell& shell, const store::Archive& archive, const std::string& id) {
    const auto path = archive.study_place(id);
    if (archive.find(id) != path)
        throw base::Refusal(tr("That is a game. Only a study can be deleted here."));
    shell.confirm(
        tr("Delete the study {} and all its notes?", text::printable(id)), [&shell, path] {
            if (std::error_code error; !std::filesystem::remove(path, error) && error)
                throw base::Refusal(text::printable(path.string()) + ": " + error.message());
            shell.pop();
            shell.say(tr("Deleted."));
        });
}

}  // namespace

int print_games(const store::Archive& archive, std::string_view wanted) {
    store::clean_up(archive);
    store::Problems problems;
    auto games = archive.all(&problems);
    std::erase_if(games, [&](const SavedGame& saved) {
        return !wanted.empty() && !text::has_words(games_table({saved})[1], wanted);
    });
    if (!games.empty()) {
        for (const auto& line : shown_table(games, false)) std::cout << line << '\n';
        for (const auto& line : standings_lines(store::standings_of(games)))
            std::cout << line << '\n';
    } else if (problems.empty()) {
        shell::print(wanted.empty() ? tr("There are no saved games.")
                                    : tr("No game has \"{}\".", text::excerpt(text::trim(wanted))));
    }
    return archive.complain_of(problems);
}

void choose_game(shell::Shell& shell, const store::Archive& archive, std::string_view wanted,
                 const std::function<void(const std::string& id)>& open) {
    store::clean_up(archive);
    store::Problems problems;
    const auto games = archive.all(&problems);
    const auto unreadable = text::join(problems, "\n");
    if (games.empty())
        throw base::Refusal(text::join({unreadable, tr("There are no saved games.")}, "\n"));
    std::vector<std::string> ids;
    std::ranges::transform(games, std::back_inserter(ids), &SavedGame::id);
    const auto whole = games_table(games);
    const auto lines = shown_table(games, shell.surroundings.full_screen);
    const auto remove = [&shell, &archive, ids](std::size_t row) {
        delete_study(shell, archive, ids[row]);
    };
    shell.push<shell::Picker>(shell::Choices{
        .title = tr("Saved so far"),
        .heading = lines.front(),
        .count = ids.size(),
        .row = [lines](std::size_t row) { return lines[row + 1]; },
        .choose = [open, ids](std::size_t row) { open(ids[row]); },
        .wanted = std::string(wanted),
        .searched = [whole](std::size_t row) { return whole[row + 1]; },
        .footer = footer_of(store::standings_of(games), shell.surroundings.full_screen),
        .remove =
            std::ranges::any_of(games, &SavedGame::is_study) ? std::function(remove) : nullptr});
    if (!unreadable.empty()) shell.say(unreadable, shell::Message::Kind::Refusal);
}

void show_standings(shell::Shell& shell, const store::Archive& archive) {
    const auto standings = store::standings_of(archive.all());
    if (standings.players.empty()) throw base::Refusal(tr("There is no finished game yet."));
    show_page(shell, text::join(player_lines(standings), "\n") + "\n\n" +
                         text::join(pair_lines(standings), "\n"));
}

std::vector<std::string> recent_names(const store::Archive& archive) {
    constexpr std::size_t most_games = 200;
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const SavedGame& saved : archive.newest(most_games)) {
        for (const Side side : game::both_sides) {
            const game::Player player = saved.scoreboard.player(side);
            if (player.is_named() && seen.insert(player.key()).second)
                names.push_back(player.name());
        }
    }
    return names;
}

std::string unfinished_notice(const SavedGame& saved, bool with_id) {
    const auto& scoreboard = saved.scoreboard;
    const auto progress = scoreboard.outcome ? tr("after game {} of {}", scoreboard.match.played(),
                                                  scoreboard.match.length)
                                             : trn("{} move", "{} moves", saved.moves);
    return tr("An unfinished game is saved: {} against {}, {}. Type resume{}.",
              name_of(saved, Side::First), name_of(saved, Side::Second), progress,
              with_id ? " " + text::printable(saved.id()) : "");
}

}  // namespace two_player
