#include "onitama/ui/game.hpp"

#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/ui/saving.hpp"
#include "onitama/ui/words.hpp"

namespace onitama::ui {
namespace {

using play::Refusal;
using text::tr;

/// The cards that the move may mean: those in hand, if it names any.
std::vector<CardId> candidate_cards(const Rules& rules, const State& state, const TypedMove& move) {
    const auto named = cards_named(rules.deal(), move.card);
    if (named.empty()) throw Refusal(words::not_a_move(move.card));
    auto held = named;
    std::erase_if(held, [&](CardId card) { return !state.mover_holds(card); });
    return held.empty() ? named : held;
}

std::optional<MoveError> why_illegal(const Rules& rules, const State& state, Step step, bool pass) {
    if (pass) return rules.why_illegal_pass(state, step.card);
    return rules.why_illegal(state, step.card, printed_offset(state.to_move, step.from, step.to),
                             step.from);
}

/// The one legal step that a typed move means, or a Refusal.
Step resolve(const Rules& rules, const State& state, const TypedMove& move) {
    const auto cards = candidate_cards(rules, state, move);
    // A blocked player need only name the card to give up.
    const bool pass = move.pass || (!move.from && rules.must_pass(state));
    if (!pass && !move.to) throw Refusal(tr("A move needs two squares, as in a1a2."));
    Step step{0, move.from.value_or(Position{}), move.to.value_or(Position{})};
    std::vector<CardId> fitting;
    MoveError furthest = MoveError::GameOver;
    for (const CardId card : cards) {
        step.card = card;
        const auto error = why_illegal(rules, state, step, pass);
        if (!error) fitting.push_back(card);
        furthest = std::max(furthest, error.value_or(furthest));
    }
    if (fitting.empty()) throw Refusal(words::refusal(furthest, rules.deal(), cards, step));
    if (fitting.size() > 1)
        throw Refusal(tr("Name the card: {}.", words::either_card(rules.deal(), state)));
    return {fitting[0], step.from, step.to};
}

}  // namespace

Game::Game(const Deal& deal, Dealer dealer)
    : rules_(deal), dealer_(std::move(dealer)), history_(rules_.start()) {}

std::optional<play::Outcome> Game::outcome() const {
    if (winner(state()) == Color::None) return std::nullopt;
    return play::Outcome{side_of(winner(state()))};
}

void Game::play(std::string_view line) {
    const auto moves = parse_moves(line, deal());
    if (moves.empty()) throw Refusal(words::not_a_move(line));
    std::vector<Step> steps;
    for (State next = state(); steps.size() < moves.size(); next = after(next, steps.back())) {
        try {
            steps.push_back(resolve(rules_, next, moves[steps.size()]));
        } catch (const Refusal& refusal) {
            throw play::refusal_in_line(steps.size(), moves.size(), refusal.what());
        }
    }
    for (const Step step : steps) history_.push(step, after(state(), step));
}

play::Setup Game::setup() const { return describe_setup(deal(), dealer_); }

std::string Game::move_text(std::size_t index) const {
    return to_string(deal(), history_.move(index));
}

std::unique_ptr<play::Game> Game::rematch(play::Round, play::Random& random) const {
    return std::make_unique<Game>(dealer_.shuffles ? dealer_.draw(random()) : deal(), dealer_);
}

std::string Game::color_name(play::Side side) const { return words::color(color_of(side)); }

std::optional<Step> Game::last_step() const {
    if (ply() == 0) return std::nullopt;
    return history_.move(ply() - 1);
}

std::vector<Step> Game::steps_fitting(const TypedMove& move) const {
    auto steps = rules_.legal_steps(state());
    std::erase_if(steps, [&](Step step) { return move.pass || !move.fits(deal(), step); });
    return steps;
}

}  // namespace onitama::ui
