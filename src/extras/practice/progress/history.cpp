#include "extras/practice/progress/history.hpp"

#include <cmath>
#include <ranges>

#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace progress {
namespace {

using text::tr;

std::string player(const PlayedGame& one) { return one.saved.scoreboard.player(one.side).name(); }
std::string figure(double loss) { return text::decimal(fmt::format("{:.1f}", loss)); }

/// 0 in a game between two people.
int level(const PlayedGame& one) {
    return one.saved.scoreboard.has_computer() ? one.saved.scoreboard.level : 0;
}

std::string result(const PlayedGame& one) {
    const auto winner = one.saved.scoreboard.outcome->winner;
    return !winner ? tr("drawn") : winner == one.side ? tr("won") : tr("lost");
}

/// A game counts by its length, or an early resignation would pass for good play.
double mean_loss(std::span<const PlayedGame> games) {
    double total = 0;
    double moves = 0;
    for (const PlayedGame& one : games) {
        total += one.loss * static_cast<double>(one.moves);
        moves += static_cast<double>(one.moves);
    }
    return total / moves;
}

std::string trend(const History& history, const std::string& units) {
    const auto name = player(history.back());
    const auto some = std::min<std::size_t>(history.size() / 2, 5);
    if (some < 2)
        return tr("{} lost {} {} a move against best play. More games will show a trend.", name,
                  figure(mean_loss(history)), units);
    const double then = mean_loss(std::span(history).first(some));
    const double now = mean_loss(std::span(history).last(some));
    const auto verdict = now < 0.85 * then   ? tr("{} is improving", name)
                         : now > 1.15 * then ? tr("{} is making costlier mistakes", name)
                                             : tr("{} is playing about as well", name);
    return tr("{}: a move cost {} {} at first, and {} lately.", verdict, figure(then), units,
              figure(now));
}

std::string opponents(const History& history) {
    std::vector<int> levels;
    for (const PlayedGame& one : history) {
        if (level(one) > 0) levels.push_back(level(one));
    }
    if (levels.empty()) return "";
    return levels.front() == levels.back()
               ? tr("The computer played the first and the last at level {}.", levels.back())
               : tr("In these games the computer went from level {} to level {}.", levels.front(),
                    levels.back());
}

std::string commonest_mistake(const History& history) {
    std::vector<analysis::Topic> topics;
    for (const PlayedGame& one : history) std::ranges::copy(one.topics, std::back_inserter(topics));
    if (topics.empty()) return "";
    const auto [name, lesson] = analysis::commonest(topics);
    return tr("The commonest kind of mistake: {}. See learn {}.", name, lesson);
}

std::string summary(const History& history, const std::string& units) {
    return text::join({trend(history, units), opponents(history), commonest_mistake(history)},
                      "\n");
}

/// A bar for each of the latest games, above its result and the computer's level.
std::string chart(const History& history, const std::string& units, bool unicode) {
    constexpr int rows = 6;
    constexpr int margin = 10;
    const auto games = std::span(history).last(std::min<std::size_t>(history.size(), 22));
    const double most = std::max(0.1, std::ranges::max(games, {}, &PlayedGame::loss).loss);
    std::vector<std::string> lines{tr("What a move cost {} in each game, in {}. Lower is better.",
                                      player(games.back()), units),
                                   " "};
    const auto add_row = [&](const std::string& label, const auto& cell) {
        auto& line = lines.emplace_back(text::padded(label, margin));
        for (const PlayedGame& one : games) line += text::padded(cell(one), 3);
    };
    for (int row = rows; row > 0; --row) {
        add_row(row == rows ? figure(most)
                : row == 1  ? "0"
                            : "",
                [&](const PlayedGame& one) {
                    const auto halves =
                        std::lround(std::ceil(2 * rows * one.loss / most)) - 2L * (row - 1);
                    return halves >= 2   ? (unicode ? "██" : "##")
                           : halves == 1 ? (unicode ? "▄▄" : "..")
                                         : "";
                });
    }
    add_row(tr("result"),
            [](const PlayedGame& one) { return text::upper(result(one).substr(0, 1)); });
    if (std::ranges::any_of(games, level))
        add_row(tr("level"), [](const PlayedGame& one) {
            return level(one) > 0 ? std::to_string(level(one)) : "-";
        });
    return text::join(lines, "\n");
}

/// Each line begins with the id and the loss.
std::string table(const History& history, const std::string& units) {
    std::vector<std::string> lines{tr("Each game, and what a move cost in {}:", units)};
    for (const PlayedGame& one : history) {
        const auto rival = one.saved.scoreboard.player(other(one.side)).full_name();
        lines.push_back(fmt::format("{} {:.2f} {} {}", text::printable(one.saved.id()), one.loss,
                                    store::local_time(one.saved.content.saved_at, "%Y-%m-%d"),
                                    tr("{} against {}", result(one), rival)));
        if (one.moves == 0) lines.back() += ", " + tr("without a move");
    }
    return text::join(lines, "\n");
}

History games_by_name(const std::map<std::string, History>& by_player, std::string_view name) {
    const auto wanted = game::Player::named(std::string(name));
    std::vector<std::string> names;
    for (const auto& [key, history] : by_player) {
        // An unnamed person is asked for as "Player 1".
        if (game::Player::named(player(history.back())) == wanted) return history;
        names.push_back(player(history.back()));
    }
    throw base::Refusal(tr("{} has no finished game. These have: {}.", text::excerpt(name),
                           text::excerpt(text::join(names, ", "), 200)));
}

}  // namespace

History games_of(const std::vector<store::SavedGame>& saved_games, std::string_view name) {
    std::map<std::string, History> by_player;
    for (const store::SavedGame& saved : std::views::reverse(saved_games)) {
        if (!saved.has_rated_result()) continue;
        for (const game::Side side : game::both_sides) {
            if (!saved.scoreboard.seats[side].computer)
                by_player[saved.scoreboard.player(side).key()].push_back({saved, side});
        }
    }
    if (by_player.empty()) throw base::Refusal(tr("There is no finished game yet."));
    if (name.empty()) return std::ranges::max(std::views::values(by_player), {}, &History::size);
    return games_by_name(by_player, text::trim(name));
}

std::string page(const History& history, const std::string& units, bool plain, bool unicode) {
    History played = history;
    std::erase_if(played, [](const PlayedGame& one) { return one.moves == 0; });
    if (played.empty()) return tr("{} made no move in any finished game.", player(history.back()));
    return (plain ? table(history, units) : chart(played, units, unicode)) + "\n\n" +
           summary(played, units);
}

}  // namespace progress
