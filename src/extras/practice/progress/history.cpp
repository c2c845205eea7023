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

/// Says how the computer's level changed over these games.
std::string levels(const History& history) {
    const auto first = std::ranges::find_if(history, level);
    if (first == history.end()) return "";
    const int last = level(*std::find_if(history.rbegin(), history.rend(), level));
    if (level(*first) == last)
        return tr("The computer played the first and the last at level {}.", last);
    return tr("In these games the computer went from level {} to level {}.", level(*first), last);
}

std::string commonest_mistake(const History& history) {
    std::vector<analysis::Topic> topics;
    for (const PlayedGame& game : history)
        std::ranges::copy(game.topics, std::back_inserter(topics));
    if (topics.empty()) return "";
    const auto [name, lesson] = analysis::commonest(topics);
    return tr("The commonest kind of mistake: {}. See learn {}.", name, lesson);
}

/// Draws a bar of the mean loss in each recent game. Under it stand the result and the level.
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
        for (const PlayedGame& game : games) line += text::padded(cell(game), 3);
    };
    for (int row = rows; row > 0; --row) {
        add_row(row == rows ? figure(most)
                : row == 1  ? "0"
                            : "",
                [&](const PlayedGame& game) {
                    const auto halves =
                        std::lround(std::ceil(2 * rows * game.loss / most)) - 2L * (row - 1);
                    return halves >= 2   ? (unicode ? "██" : "##")
                           : halves == 1 ? (unicode ? "▄▄" : "..")
                                         : "";
                });
    }
    add_row(tr("result"),
            [](const PlayedGame& game) { return text::upper(result(game).substr(0, 1)); });
    if (std::ranges::any_of(games, level))
        add_row(tr("level"), [](const PlayedGame& game) {
            return level(game) > 0 ? std::to_string(level(game)) : "-";
        });
    return text::join(lines, "\n");
}

/// A line for each game, which begins with its id and its mean loss.
std::string table(const History& history, const std::string& units) {
    std::vector<std::string> lines{tr("Each game, and what a move cost in {}:", units)};
    for (const PlayedGame& game : history) {
        const auto rival = game.saved.scoreboard.player(other(game.side)).full_name();
        lines.push_back(fmt::format("{} {:.2f} {} {}", text::printable(game.saved.id()), game.loss,
                                    store::local_time(game.saved.content.saved_at, "%Y-%m-%d"),
                                    tr("{} against {}", result(game), rival)));
        if (game.moves == 0) lines.back() += ", " + tr("without a move");
    }
    return text::join(lines, "\n");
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

std::string page(const History& history, const std::string& units, bool plain, bool unicode) {
    History with_moves = history;
    std::erase_if(with_moves, [](const PlayedGame& game) { return game.moves == 0; });
    if (with_moves.empty())
        return tr("{} made no move in any finished game.", player(history.back()));
    const auto games = plain ? table(history, units) : chart(with_moves, units, unicode);
    return games + "\n\n" +
           text::join({trend(with_moves, units), levels(with_moves), commonest_mistake(with_moves)},
                      "\n");
}

}  // namespace progress
