#include "extras/practice/progress/history.hpp"

#include <cmath>
#include <ranges>

#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace progress {
namespace {

using text::tr;

std::string player(const PlayedGame& game) {
    return game.saved.scoreboard.player(game.side).name();
}
std::string figure(double loss) { return text::decimal(fmt::format("{:.1f}", loss)); }

/// The computer's level, or 0 in a game between two people.
int level(const PlayedGame& game) {
    return game.saved.scoreboard.has_computer() ? game.saved.scoreboard.level : 0;
}

std::string result(const PlayedGame& game) {
    const auto winner = game.saved.scoreboard.outcome->winner;
    return !winner ? tr("drawn") : winner == game.side ? tr("won") : tr("lost");
}

/// The mean loss of a move. Games are weighted by length, or an early resignation would look good.
double mean_loss(std::span<const PlayedGame> games) {
    double total = 0;
    double moves = 0;
    for (const PlayedGame& game : games) {
        total += game.loss * static_cast<double>(game.moves);
        moves += static_cast<double>(game.moves);
    }
    return total / moves;
}

/// The variance of the games' mean losses. There must be two games or more.
double scatter(std::span<const PlayedGame> games) {
    const double mean = mean_loss(games);
    double squares = 0;
    for (const PlayedGame& game : games) squares += std::pow(game.loss - mean, 2);
    return squares / static_cast<double>(games.size() - 1);
}

/// Compares the first games with the latest. A change counts from three standard errors, which
/// chance alone seldom reaches even among so few games.
std::string trend(const History& history, const std::string& units) {
    const auto name = player(history.back());
    const auto some = std::min<std::size_t>(history.size() / 2, 5);
    if (some < 3)
        return tr("{} lost {} {} a move against best play. More games will show a trend.", name,
                  figure(mean_loss(history)), units);
    const auto first = std::span(history).first(some);
    const auto latest = std::span(history).last(some);
    const double then = mean_loss(first);
    const double now = mean_loss(latest);
    const double error = std::sqrt((scatter(first) + scatter(latest)) / static_cast<double>(some));
    auto verdict =
        now < then ? tr("{} is improving", name) : tr("{} is making costlier mistakes", name);
    if (std::abs(now - then) <= std::max(3 * error, 0.1))
        verdict = tr("No clear trend for {}", name);
    return tr("{}: a move cost {} {} at first, and {} lately.", verdict, figure(then), units,
              figure(now));
}

/// Says at which levels the computer played, in those of the games that were against it.
std::string levels(const History& history) {
    std::vector<int> all;
    for (const PlayedGame& game : history) {
        if (level(game) > 0) all.push_back(level(game));
    }
    if (all.empty()) return "";
    const auto [least, most] = std::ranges::minmax(all);
    if (least == most) return tr("The games against the computer were at level {}.", most);
    if (all.front() == all.back())
        return tr("The games against the computer were at levels {} to {}.", least, most);
    return tr("In these games the computer went from level {} to level {}.", all.front(),
              all.back());
}

History with_moves(History history) {
    std::erase_if(history, [](const PlayedGame& game) { return game.moves == 0; });
    return history;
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
    const std::string wanted(text::trim(name));
    std::vector<std::string> names;
    for (const auto& [key, history] : by_player) {
        // Shown names are compared, so that an unnamed person can be asked for as "Player 1".
        names.push_back(player(history.back()));
        if (game::Player::named(names.back()) == game::Player::named(wanted)) return history;
    }
    throw base::Refusal(tr("{} has no finished game. These have: {}.", text::excerpt(wanted),
                           text::excerpt(text::join(names, ", "), 200)));
}

std::string heading(const std::string& units) {
    return tr("Each game, and what a move cost in {}:", units);
}

std::string row(const PlayedGame& game) {
    const auto rival = game.saved.scoreboard.player(other(game.side)).full_name();
    const auto words = fmt::format("{} {:.2f} {} {}", text::printable(game.saved.id()), game.loss,
                                   store::local_time(game.saved.content.saved_at, "%Y-%m-%d"),
                                   tr("{} against {}", result(game), rival));
    return game.moves == 0 ? words + ", " + tr("without a move") : words;
}

std::string summary(const History& history, const std::string& units) {
    const History games = with_moves(history);
    if (games.empty()) return tr("{} made no move in any finished game.", player(history.back()));
    std::vector<std::string> lines{trend(games, units), levels(games)};
    std::vector<analysis::Topic> topics;
    for (const PlayedGame& game : games) std::ranges::copy(game.topics, std::back_inserter(topics));
    if (!topics.empty()) {
        const auto [name, lesson] = analysis::commonest(topics);
        lines.push_back(tr("The commonest kind of mistake: {}. See learn {}.", name, lesson));
    }
    return text::join(lines, "\n");
}

/// Draws a bar of the mean loss in each recent game. Under it stand the result and the level.
std::string chart(const History& history, const std::string& units, bool unicode) {
    constexpr int rows = 6;
    constexpr int margin = 10;
    const History counted = with_moves(history);
    if (counted.empty()) return "";
    const auto games = std::span(counted).last(std::min<std::size_t>(counted.size(), 22));
    const double most = std::max(0.1, std::ranges::max(games, {}, &PlayedGame::loss).loss);
    std::vector<std::string> lines{tr("What a move cost {} in each game, in {}. Lower is better.",
                                      player(games.back()), units),
                                   " "};
    const auto add_row = [&](const std::string& label, const auto& cell) {
        auto& line = lines.emplace_back(text::padded(label, margin));
        for (const PlayedGame& game : games) line += text::padded(cell(game), 3);
    };
    for (int row = rows; row > 0; --row) {
        const auto bar = [&](const PlayedGame& game) -> const char* {
            const auto halves =
                std::lround(std::ceil(2 * rows * game.loss / most)) - 2L * (row - 1);
            if (halves >= 2) return unicode ? "██" : "##";
            return halves == 1 ? (unicode ? "▄▄" : "..") : "";
        };
        add_row(row == rows ? figure(most) : row == 1 ? "0" : "", bar);
    }
    add_row(tr("result"),
            [](const PlayedGame& game) { return text::upper(result(game).substr(0, 1)); });
    if (std::ranges::any_of(games, level))
        add_row(tr("level"), [](const PlayedGame& game) {
            return level(game) > 0 ? std::to_string(level(game)) : "-";
        });
    return text::join(lines, "\n");
}

}  // namespace progress
