#include "play/table/words.hpp"

#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace play::words {
namespace {

using text::tr;

/// A name that stays with the player when the colours swap.
std::string player(const Contest& contest, Side side) {
    if (!contest.names[side].empty()) return text::printable(contest.names[side]);
    if (contest.game->is_computer(side)) return tr("Computer");
    return tr("Player {}", side == contest.earlier.player_one ? 1 : 2);
}

std::string score(const Contest& contest, Side side) {
    auto name = player(contest, side);
    if (contest.names[side].empty()) name += " (" + contest.game->color_name(side) + ")";
    return fmt::format("{} {}", name, contest.match().wins[side]);
}

}  // namespace

std::string verdict(const std::string& winner, Outcome::Reason reason) {
    if (reason == Outcome::Reason::Resignation) return tr("{} wins by resignation.", winner);
    if (reason == Outcome::Reason::Time) return tr("{} wins on time.", winner);
    return tr("{} wins.", winner);
}

std::string clocks(const Contest& contest) {
    if (!contest.clock) return "";
    const auto reading = [&](Side side) {
        return contest.game->color_name(side) + " " + clock_face(contest.clock->left[side]);
    };
    return tr("Clocks: {}, {}.", reading(Side::First), reading(Side::Second));
}

std::string time_warning(const Contest& contest) {
    const Side side = contest.game->to_move();
    if (contest.computer_to_move() || !contest.clock_runs() || contest.clock->left[side] > low_time)
        return "";
    return tr("{} has under ten seconds left.", contest.title(side));
}

std::string standing(const Contest& contest) {
    const Match match = contest.match();
    if (match.length == 0 && contest.earlier.played() == 0) return "";
    auto line = score(contest, match.player_one) + ", " + score(contest, other(match.player_one));
    if (match.draws > 0) line += ", " + text::trn("{} draw", "{} draws", match.draws);
    const int number = contest.earlier.played() + 1;
    if (match.length == 0) return tr("Game {}: {}", number, line);
    return tr("Game {} of {}: {}", number, match.length, line);
}

std::string match_result(const Contest& contest) {
    const Match match = contest.match();
    if (!match.over()) return "";
    const Side winner = match.leader().value_or(Side::First);
    const auto games = fmt::format("{}-{}", match.wins[winner], match.wins[other(winner)]);
    if (!match.leader()) return tr("Match over: drawn {}.", games);
    if (match.wins.first != match.wins.second)
        return tr("Match over: {} wins the match {}.", player(contest, winner), games);
    return tr("Match over: {} wins the match on discs, {}-{}, after {} in games.",
              player(contest, winner), match.tie_break[winner], match.tie_break[other(winner)],
              games);
}

}  // namespace play::words
