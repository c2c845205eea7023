#include "modes/words.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace modes::words {
namespace {

using game::Aid;
using game::Side;
using text::tr;
using text::trn;

/// A name that stays with the player when the colours swap.
std::string player(const Scoreboard& board, Side side) {
    if (!board.seats[side].name.empty()) return text::printable(board.seats[side].name);
    if (board.seats[side].computer) return tr("Computer");
    return tr("Player {}", side == board.earlier.player_one ? 1 : 2);
}

std::string wins(const Scoreboard& board, Side side) {
    auto name = player(board, side);
    if (board.seats[side].name.empty()) name += " (" + board.colors[side] + ")";
    return fmt::format("{} {}", name, board.match.wins[side]);
}

std::string opponent(const Scoreboard& board) {
    for (const Side side : game::both_sides) {
        if (board.seats[side].computer)
            return tr("{} is the computer, level {}", board.colors[side], board.level);
    }
    return "";
}

std::string standing(const Scoreboard& board) {
    const game::Match& match = board.match;
    if (match.length == 0 && board.earlier.played() == 0) return opponent(board);
    auto line = wins(board, match.player_one) + ", " + wins(board, other(match.player_one));
    if (match.draws > 0) line += ", " + trn("{} draw", "{} draws", match.draws);
    const int number = board.earlier.played() + 1;
    if (match.length == 0) return tr("Game {}: {}", number, line);
    return tr("Game {} of {}: {}", number, match.length, line);
}

std::string aids_of(const game::Seat& seat) {
    const int hints = seat.uses(Aid::Hint);
    const int studies = seat.uses(Aid::Study);
    const int take_backs = seat.uses(Aid::TakeBack);
    return text::join({hints > 0 ? trn("{} hint", "{} hints", hints) : "",
                       studies > 0 ? trn("{} study", "{} studies", studies) : "",
                       take_backs > 0 ? trn("{} take-back", "{} take-backs", take_backs) : ""},
                      ", ");
}

}  // namespace

std::string title(const Scoreboard& board, Side side) {
    if (board.seats[side].name.empty()) return board.colors[side];
    return fmt::format("{} ({})", text::printable(board.seats[side].name), board.colors[side]);
}

std::string verdict(const std::string& winner, game::Outcome::Reason reason) {
    if (reason == game::Outcome::Reason::Resignation) return tr("{} wins by resignation.", winner);
    if (reason == game::Outcome::Reason::Time) return tr("{} wins on time.", winner);
    return tr("{} wins.", winner);
}

std::string clocks(const Scoreboard& board) {
    if (!board.clock) return "";
    const auto reading = [&](Side side) {
        return board.colors[side] + " " + game::clock_face(board.clock->left[side]);
    };
    return tr("Clocks: {}, {}.", reading(Side::First), reading(Side::Second));
}

std::string time_warning(const Scoreboard& board) {
    if (board.computer_to_move() || !board.clock_runs ||
        board.clock->left[board.mover] > game::low_time)
        return "";
    return tr("{} has under ten seconds left.", title(board, board.mover));
}

std::string caption(const Scoreboard& board) {
    return text::join({board.fair ? tr("Fair game") : "", standing(board)}, ". ");
}

std::string match_result(const Scoreboard& board) {
    const game::Match& match = board.match;
    if (!match.over()) return "";
    const Side winner = match.leader().value_or(Side::First);
    const auto games = fmt::format("{}-{}", match.wins[winner], match.wins[other(winner)]);
    if (!match.leader()) return tr("Match over: drawn {}.", games);
    if (match.wins.first != match.wins.second)
        return tr("Match over: {} wins the match {}.", player(board, winner), games);
    return tr("Match over: {} wins the match on discs, {}-{}, after {} in games.",
              player(board, winner), match.tie_break[winner], match.tie_break[other(winner)],
              games);
}

std::string saved_as(const std::string& id) {
    return tr("Saved as {}. To go on, start again and type resume.", text::printable(id));
}

std::string aid_used(const Scoreboard& board, Side side, Aid aid) {
    if (aid == Aid::Hint) return tr("{} asks for a hint.", title(board, side));
    if (aid == Aid::Study)
        return tr("{} studies. Type back to return to the game.", title(board, side));
    return tr("{} takes back.", title(board, side));
}

std::string aids(const Scoreboard& board) {
    const game::PerSide<std::string> used{aids_of(board.seats.first), aids_of(board.seats.second)};
    if (used.first.empty() && used.second.empty()) return "";
    const auto of = [&](Side side) {
        return title(board, side) + " " + (used[side].empty() ? tr("none") : used[side]);
    };
    return tr("Help used: {}; {}.", of(Side::First), of(Side::Second));
}

std::string prompt(const Scoreboard& board, const std::vector<std::string>& choices) {
    if (board.computer_to_move()) return tr("{} is thinking", title(board, board.mover));
    if (!board.outcome) return tr("{} to move", title(board, board.mover));
    const auto list =
        tr("{} or {}", text::join({choices.begin(), choices.end() - 1}, ", "), choices.back());
    return board.goes_on() ? tr("The match goes on. Type {}", list) : tr("Type {}", list);
}

}  // namespace modes::words
