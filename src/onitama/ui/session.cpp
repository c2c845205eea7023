#include "onitama/ui/session.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/ui/words.hpp"
#include "play/table/words.hpp"

namespace onitama::ui {
namespace {

using text::tr;

std::string shell_quoted(std::string_view word) {
    return "'" + text::replaced(text::printable(word), "'", "'\\''") + "'";
}

}  // namespace

std::optional<TypedMove> Session::undecided() const {
    const auto move = undecided_.lock();
    return move ? std::optional(*move) : std::nullopt;
}

bool Session::awaits_card() const {
    return undecided() || (awaits_move() && game().rules().must_pass(game().state()));
}

std::string Session::diagram() const {
    const State& state = game().state();
    std::string lines = onitama::diagram(state);
    for (const Color color : {Color::Red, Color::Blue}) {
        for (const CardId card : state.hand_of(color)) {
            lines += "\n" + words::color(color) + ": " +
                     words::card_in_words(game().deal()[card], color);
        }
    }
    return lines + "\n" +
           tr("Table, for {}: {}", words::color(state.to_move),
              words::card_in_words(game().deal()[state.table], state.to_move));
}

std::string Session::situation() const { return last_move(); }

std::string Session::last_move() const {
    const auto step = game().last_step();
    return step ? words::last_move(game().deal(), game().history().before(game().ply() - 1), *step)
                : "";
}

std::string Session::farewell() const {
    std::vector<std::string> moves;
    for (const Step step : game().history().played())
        moves.push_back(to_string(game().deal(), step));
    const Dealer& dealer = game().dealer();
    return text::join(
        {"onitama", dealer.own_cards.empty() ? "" : "--deck " + shell_quoted(dealer.deck_name),
         "--cards " + to_string(game().deal()),
         moves.empty() ? "" : "--moves " + shell_quoted(text::join(moves, " "))},
        " ");
}

std::string Session::rules() const { return words::rules(); }

std::string Session::legal_moves() const {
    const auto steps = game().steps_fitting({});
    return steps.empty() ? pass_notice()
                         : tr("Legal moves: {}", words::steps(game().deal(), steps));
}

std::string Session::ending(const play::Outcome& outcome) const {
    const auto how = contest().forfeit
                         ? play::words::verdict(game().color_name(*outcome.winner), outcome.reason)
                         : words::victory(game().state());
    const auto name = text::printable(contest().names[*outcome.winner]);
    return text::join({tr("Game over: {}", how), name.empty() ? "" : tr("The winner is {}.", name)},
                      " ");
}

std::string Session::pass_notice() const {
    if (!game().rules().must_pass(game().state())) return "";
    return tr("{} has no legal move and must pass. Exchange which card, {}?",
              contest().title(game().to_move()), words::either_card(game().deal(), game().state()));
}

void Session::play(std::string_view line) {
    const auto moves = parse_moves(line, game().deal());
    const auto steps =
        moves.size() == 1 && awaits_move() ? game().steps_fitting(moves[0]) : std::vector<Step>();
    if (!steps.empty() && !moves[0].to) {
        say({tr("That can go: {}", words::steps(game().deal(), steps))});
    } else if (steps.size() > 1) {
        ask_which_card(moves[0]);
    } else {
        play::Session::play(line);
    }
}

void Session::ask_which_card(const TypedMove& move) {
    const auto squares = to_string(*move.from) + to_string(*move.to);
    const auto pending = std::make_shared<TypedMove>(move);
    undecided_ = pending;
    const auto take = [this, pending](std::string_view answer) {
        const auto steps =
            game().steps_fitting({false, card_key(answer), pending->from, pending->to});
        if (steps.size() == 1) play::Session::play(to_string(game().deal(), steps[0]));
        return steps.size() == 1;
    };
    ask({tr("Both cards fit {}. Which one, {}?", squares,
            words::either_card(game().deal(), game().state())),
         take});
}

}  // namespace onitama::ui
