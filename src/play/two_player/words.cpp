#include "play/two_player/words.hpp"

#include "play/two_player/clock_text.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace two_player::words {
namespace {

using game::Aid;
using game::Side;
using text::tr;
using text::trn;

std::string standing(const Scoreboard& scoreboard) {
    const game::Match& match = scoreboard.match;
    if (match.length == 0 && scoreboard.match_before.played() == 0) {
        if (!scoreboard.has_computer()) return "";
        const Side side = scoreboard.seats.first.computer ? Side::First : Side::Second;
        return tr("{} is the computer, level {}", color(scoreboard, side), scoreboard.level);
    }
    const auto wins = [&](Side side) {
        auto name = scoreboard.player(side).name();
        if (scoreboard.seats[side].name.empty()) name += " (" + color(scoreboard, side) + ")";
        return fmt::format("{} {}", name, match.wins[side]);
    };
    auto line = wins(match.player_one) + ", " + wins(other(match.player_one));
    if (match.draws > 0) line += ", " + trn("{} draw", "{} draws", match.draws);
    if (scoreboard.has_computer()) line += ", " + tr("level {}", scoreboard.level);
    const int number = scoreboard.match_before.played() + 1;
    if (match.length == 0) return tr("Game {}: {}", number, line);
    return tr("Game {} of {}: {}", number, match.length, line);
}

/// How often each player had a hint, studied or took back. Outside a match, take-backs alone are
/// not worth a line.
std::string aids(const Scoreboard& scoreboard) {
    bool is_worth_saying = scoreboard.match.length > 0;
    std::vector<std::string> sentences;
    for (const Side side : game::both_sides) {
        const int hints = scoreboard.seats[side].uses(Aid::Hint);
        const int studies = scoreboard.seats[side].uses(Aid::Study);
        const int take_backs = scoreboard.seats[side].uses(Aid::TakeBack);
        const auto used =
            text::join({hints > 0 ? trn("{} hint", "{} hints", hints) : "",
                        studies > 0 ? trn("{} study", "{} studies", studies) : "",
                        take_backs > 0 ? trn("{} take-back", "{} take-backs", take_backs) : ""},
                       ", ");
        if (!used.empty())
            sentences.push_back(fmt::format("{}: {}.", title(scoreboard, side), used));
        if (hints + studies > 0) is_worth_saying = true;
    }
    return is_worth_saying ? text::join(sentences, " ") : "";
}

}  // namespace

std::string color(const Scoreboard& scoreboard, Side side) {
    return text::translation(scoreboard.colors[side]);
}

std::string title(const Scoreboard& scoreboard, Side side) {
    if (scoreboard.seats[side].name.empty()) return color(scoreboard, side);
    return fmt::format("{} ({})", text::printable(scoreboard.seats[side].name),
                       color(scoreboard, side));
}

std::string verdict(const std::string& winner, game::Outcome::Reason reason) {
    if (reason == game::Outcome::Reason::Resignation) return tr("{} wins by resignation.", winner);
    if (reason == game::Outcome::Reason::Time) return tr("{} wins on time.", winner);
    if (reason == game::Outcome::Reason::Forfeit) return tr("{} wins by forfeit.", winner);
    return tr("{} wins.", winner);
}

std::string pairing(const Scoreboard& scoreboard) {
    return tr("{} against {}", title(scoreboard, Side::First), title(scoreboard, Side::Second));
}

std::string clocks(const Scoreboard& scoreboard, bool spoken) {
    if (!scoreboard.clock) return "";
    const auto reading = [&](Side side) {
        const auto left = scoreboard.clock->left[side];
        return color(scoreboard, side) + " " + (spoken ? spoken_time(left) : clock_face(left));
    };
    return tr("Clocks: {}, {}.", reading(Side::First), reading(Side::Second));
}

std::string time_warning(const Scoreboard& scoreboard) {
    if (scoreboard.computer_to_move() || !scoreboard.clock_runs ||
        scoreboard.clock->left[scoreboard.mover] > game::low_time)
        return "";
    return tr("{} has under ten seconds left.", title(scoreboard, scoreboard.mover));
}

std::string caption(const Scoreboard& scoreboard) {
    return text::join({scoreboard.fair ? tr("Fair game") : "", standing(scoreboard)}, ". ");
}

std::string match_result(const Scoreboard& scoreboard) {
    const game::Match& match = scoreboard.match;
    if (!match.decided()) return "";
    const Side winner = match.leader().value_or(Side::First);
    const auto games = fmt::format("{}-{}", match.wins[winner], match.wins[other(winner)]);
    if (!match.over())
        return tr("{} wins the match {}. Type new to play the rest anyway.",
                  scoreboard.player(winner).name(), games);
    if (!match.leader()) return tr("Match over: drawn {}.", games);
    if (match.wins.first != match.wins.second)
        return tr("Match over: {} wins the match {}.", scoreboard.player(winner).name(), games);
    return tr("Match over: {} wins the match on discs, {}-{}, after {} in games.",
              scoreboard.player(winner).name(), match.tie_break[winner],
              match.tie_break[other(winner)], games);
}

std::string why_unrated(const Scoreboard& scoreboard) {
    if (scoreboard.moved_for_computer)
        return tr("A move was made for the computer, so this game does not count.");
    if (scoreboard.is_rated()) return "";
    return tr("A game against the computer from a set-up position is not in the standings.");
}

std::string after_the_count(const Scoreboard& scoreboard) {
    const auto lines =
        text::join({match_result(scoreboard), why_unrated(scoreboard), aids(scoreboard)}, "\n");
    return lines.empty() ? "" : "\n" + lines;
}

std::string pass(const Scoreboard& scoreboard) {
    return tr("{} has no legal move and passes. {} moves again.",
              title(scoreboard, other(scoreboard.mover)), title(scoreboard, scoreboard.mover));
}

std::string refusal(game::Objection reason) {
    using enum game::Objection;
    switch (reason) {
        case GameOver: return tr("The game is over.");
        case IllegalMove: return tr("That is not a legal move.");
        case FairGame: return tr("Not in a fair game.");
        case ComputersMove: return tr("In a fair game the computer makes its own moves.");
        case NothingToUndo: return tr("There is no move to undo.");
        case NothingToRedo: return tr("There is no move to redo.");
        case ResultStands: return tr("This result stands. Type review to look at the game.");
        case NoRepetition:
            return tr("A draw can be agreed once a position has come up three times.");
        case MatchTooShort: break;
    }
    return tr("This match has had that many games already.");
}

base::Refusal refusal_in_line(std::size_t index, std::size_t count, const std::string& reason) {
    if (count == 1) return base::Refusal(reason);
    return base::Refusal(
        tr("Move {} of {} is refused, so none was played: {}", index + 1, count, reason));
}

std::string level_note(const Scoreboard& scoreboard) {
    if (!scoreboard.level_follows || !scoreboard.has_computer()) return "";
    return tr("The computer is at level {}. Its level follows your results.", scoreboard.level);
}

std::string nothing_to_go_back_to() {
    return tr("There is nothing to go back to. Type undo to take back a move.");
}

std::string aid_used(const Scoreboard& scoreboard, Side side, Aid aid) {
    if (aid == Aid::Hint) return tr("{} asks for a hint.", title(scoreboard, side));
    if (aid == Aid::Study)
        return tr("{} studies. Type back to return to the game.", title(scoreboard, side));
    return tr("{} takes back.", title(scoreboard, side));
}

std::string take_back(const Scoreboard& before, const Scoreboard& after) {
    for (const Side side : game::both_sides) {
        if (after.seats[side].uses(Aid::TakeBack) == before.seats[side].uses(Aid::TakeBack))
            continue;
        return text::join({aid_used(after, side, Aid::TakeBack),
                           before.outcome ? tr("The result is taken back.") : ""},
                          " ");
    }
    return "";
}

std::vector<std::string> offers(const Scoreboard& scoreboard, bool begun, bool can_undo,
                                bool can_review) {
    std::vector<std::string> commands;
    if (!begun) commands.push_back(text::shown_keyword("setup"));
    if (scoreboard.outcome && can_review) commands.push_back(text::shown_keyword("review"));
    if (scoreboard.outcome) commands.push_back(text::shown_keyword("new"));
    commands.push_back(text::shown_keyword("help"));
    if (begun && can_undo) commands.push_back(text::shown_keyword("undo"));
    commands.push_back(text::shown_keyword("quit"));
    return commands;
}

std::string prompt(const Scoreboard& scoreboard, std::vector<std::string> choices) {
    if (scoreboard.computer_to_move())
        return tr("{} is thinking", title(scoreboard, scoreboard.mover));
    if (!scoreboard.outcome) {
        const auto name = text::printable(scoreboard.seats[scoreboard.mover].name);
        const auto side = color(scoreboard, scoreboard.mover);
        return name.empty() ? tr("{} to move", side) : tr("{} ({}) to move", name, side);
    }
    std::erase(choices, text::shown_keyword("help"));
    const auto list =
        tr("{} or {}", text::join({choices.begin(), choices.end() - 1}, ", "), choices.back());
    return scoreboard.goes_on() ? tr("The match goes on. Type {}", list) : tr("Type {}", list);
}

}  // namespace two_player::words
