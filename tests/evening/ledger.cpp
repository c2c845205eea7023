#include "evening/ledger.hpp"

#include <algorithm>

#include "support/base/format.hpp"
#include "support/base/unicode.hpp"

namespace evening {
namespace {

using game::both_sides;
using game::Side;

void require(bool holds, const char* law, const SeenGame& game) {
    if (!holds) throw Violation(law, game.in_words());
}

bool keeps_players(const SeenGame& before, const SeenGame& now) {
    return before.players.first.may_become(now.players.first) &&
           before.players.second.may_become(now.players.second);
}

bool holds_lines(const SeenGame& file, const SeenGame& game) {
    return std::ranges::all_of(game.lines, [&](const std::string& line) {
        return file.start == game.start && std::ranges::any_of(file.lines, [&](const auto& kept) {
                   return kept.starts_with(line);
               });
    });
}

bool has_computer(const SeenGame& game) {
    return game.players.first.level + game.players.second.level > 0;
}

/// Whether it is `game` that was played between these two, and won by the first.
bool is_win(const SeenGame& game, const Sitter& winner, const Sitter& loser) {
    const auto side = game.result->winner;
    return side && game.players[*side].may_become(winner) &&
           game.players[other(*side)].may_become(loser);
}

}  // namespace

std::string Sitter::key() const {
    return level > 0 ? fmt::format("computer, level {}", level) : text::searchable(name);
}

bool Sitter::may_become(const Sitter& later) const {
    return key() == later.key() || (is_unnamed() && later.level == 0);
}

std::string SeenGame::in_words() const {
    return fmt::format("game {} of \"{}\" against \"{}\"{}, after {}-{}: {}", id,
                       players.first.key(), players.second.key(), result ? ", over" : "",
                       match_before.wins.first, match_before.wins.second, moves);
}

void Ledger::check_program(const std::optional<SeenGame>& before, const SeenProgram& now) {
    const SeenGame& game = now.game;
    for (const Side side : both_sides)
        require(game.players[side].level == 0 || game.players[side].name.empty(),
                "the computer has no person's name", game);
    if (before) check_players(*before, now);
    check_score(game);
    if (now.is_another_game && !now.was_resumed) check_level(game);

    const bool is_news = !before || now.is_another_game || before->in_words() != game.in_words() ||
                         before->result != game.result;
    if (game.result && is_news && !game.moved_for_computer) results_.push_back(game);
}

void Ledger::check_players(const SeenGame& before, const SeenProgram& now) const {
    const SeenGame& game = now.game;
    if (!now.is_another_game) {
        const bool is_binding = before.fair || before.match_before.length > 0;
        if (before.result) require(keeps_players(before, game), "a result keeps its players", game);
        if (is_binding && before.has_begun)
            require(keeps_players(before, game), "a fair game or a match keeps its players", game);
        if (before.fair && before.result)
            require(game.result == before.result, "a fair result is final", game);
        if (game.fair)
            require(game.moved_for_computer == before.moved_for_computer,
                    "nobody moves for the computer in a fair game", game);
    }
    if (now.was_seating) return;
    for (const Side side : both_sides) {
        const auto key = before.players[side].key();
        require(before.players[side].level > 0 || key == game.players.first.key() ||
                    key == game.players.second.key(),
                "players stay until others are seated", game);
    }
}

void Ledger::check_score(const SeenGame& game) const {
    for (const Side side : both_sides) {
        const auto wins = std::ranges::count_if(results_, [&](const SeenGame& past) {
            return is_win(past, game.players[side], game.players[other(side)]);
        });
        require(game.match_before.wins[side] <= wins,
                "a score counts only those two players' games", game);
    }
}

void Ledger::check_level(const SeenGame& game) const {
    if (!game.level_follows || !has_computer(game) || game.match_before.played() > 0) return;
    const Side side = game.players.first.level > 0 ? Side::Second : Side::First;
    const int level = game.players[other(side)].level;
    const auto earns_it = [&](const SeenGame& past) {
        const auto winner = past.result->winner;
        return winner && !past.arranged &&
               past.players[*winner].key() == game.players[side].key() &&
               past.players[other(*winner)].level + 1 >= level;
    };
    require(level == 1 || std::ranges::any_of(results_, earns_it), "a level is earned", game);
}

void Ledger::check_files(const std::map<std::string, SeenGame>& files,
                         const std::set<std::string>& open) {
    for (const auto& [id, before] : files_) {
        require(files.contains(id), "a saved game stays", before);
        check_file(before, files.at(id), open.contains(id));
    }
    files_ = files;
}

void Ledger::check_file(const SeenGame& before, const SeenGame& now, bool was_open) const {
    require(holds_lines(now, before), "a saved move stays", before);
    if (!before.result) return;
    const bool is_taken_back = was_open && !before.fair && now.result != before.result;
    if (!is_taken_back)
        require(now.result == before.result && keeps_players(before, now),
                "a saved result stays with its players", before);
}

void Ledger::check_saved(const SeenGame& game) {
    if (game.moved_for_computer && !game.id.empty()) unearned_.insert(game.id);
    if (game.lines.empty()) return;
    const auto holds_it = [&](const auto& entry) {
        const SeenGame& file = entry.second;
        const bool is_copy = game.id.empty();
        // The other window may have named a player of the original since.
        const bool has_players =
            keeps_players(file, game) || (is_copy && keeps_players(game, file));
        return (is_copy || file.id == game.id) && holds_lines(file, game) &&
               (!game.result || (file.result == game.result && has_players));
    };
    require(std::ranges::any_of(files_, holds_it), "what was played is on disk", game);
}

void Ledger::check_standings(const store::Standings& standings) const {
    std::map<std::string, int> wins;  // Unnamed players are counted together.
    for (const auto& [id, game] : files_) {
        const bool counts = !unearned_.contains(id) && !(game.arranged && has_computer(game));
        if (counts && game.result && game.result->winner)
            ++wins[game.players[*game.result->winner].key()];
    }
    for (const store::Tally& tally : standings.players) {
        const bool is_unnamed = tally.name == "Player 1" || tally.name == "Player 2";
        wins[is_unnamed ? "" : text::searchable(tally.name)] -= tally.wins;
    }
    for (const auto& [player, missing] : wins) {
        if (missing != 0)
            throw Violation("the standings are true",
                            fmt::format("the wins of \"{}\" are off by {}", player, -missing));
    }
}

}  // namespace evening
