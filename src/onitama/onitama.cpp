#include "onitama/onitama.hpp"

#include <algorithm>

#include "onitama/rules/notation.hpp"
#include "onitama/view/words.hpp"
#include "play/store/save_format.hpp"
#include "play/two_player/view.hpp"

namespace onitama {

using base::Refusal;
using text::tr;

Step Situation::resolve(const TypedMove& move) const {
    auto cards = cards_named(deal(), move.card);
    if (cards.empty()) throw Refusal(view::words::not_a_move(move.spelled));
    // Cards in the mover's hand are preferred.
    if (std::ranges::any_of(cards, [&](CardId card) { return mover_holds(card); }))
        std::erase_if(cards, [&](CardId card) { return !mover_holds(card); });
    // A blocked player need only name the card to give up.
    const bool pass = move.pass || (!move.from && rules->must_pass(*this));
    if (!pass && !move.to) throw Refusal(tr("A move needs two squares, as in a1a2."));
    Step step{0, move.from.value_or(Position{}), move.to.value_or(Position{})};
    std::vector<CardId> fitting;
    MoveError furthest = MoveError::GameOver;
    for (const CardId card : cards) {
        step.card = card;
        const Position offset = printed_offset(to_move, step.from, step.to);
        const auto error = pass ? rules->why_illegal_pass(*this, card)
                                : rules->why_illegal(*this, card, offset, step.from);
        if (!error) fitting.push_back(card);
        furthest = std::max(furthest, error.value_or(furthest));
    }
    if (fitting.empty()) throw Refusal(view::words::refusal(furthest, deal(), cards, step));
    if (fitting.size() > 1)
        throw Refusal(tr("Name the card: {}.", view::words::either_card(deal(), *this)));
    return {fitting[0], step.from, step.to};
}

std::vector<Step> Situation::steps_fitting(const TypedMove& move) const {
    auto steps = rules->legal_steps(*this);
    std::erase_if(steps, [&](Step step) { return move.pass || !move.fits(deal(), step); });
    return steps;
}

void Onitama::prepare(Setup& setup, game::Rematch rematch, game::Random& random) {
    const bool deals_again = rematch != game::Rematch::No && setup.dealer.shuffles;
    if (!setup.deal || deals_again) setup.deal = setup.dealer.draw(random());
}

Situation Onitama::start(const Setup& setup) {
    if (!setup.deal) throw std::runtime_error(tr("\"cards\" is empty"));
    const auto rules = std::make_shared<const DealRules>(*setup.deal);
    return {rules->start(), rules};
}

game::Fields Onitama::save(const Setup& setup) {
    return {{"cards", setup.deal ? to_string(*setup.deal) : ""},
            {"deck", setup.dealer.deck_name},
            {"own_cards", write_deck(setup.dealer.own_cards)},
            {"shuffles", setup.dealer.shuffles ? "yes" : "no"}};
}

Onitama::Setup Onitama::load(const game::Fields& fields) {
    Dealer dealer{store::required(fields, "deck")};
    if (const auto& cards = store::required(fields, "own_cards"); !cards.empty()) {
        dealer.own_cards = parse_deck(cards);
    } else if (!built_in_deck(dealer.deck_name)) {
        throw std::runtime_error(text::tr("\"deck\" names no built-in deck"));
    }
    dealer.shuffles = store::required_flag(fields, "shuffles");
    const auto& cards = store::required(fields, "cards");
    if (cards.empty() && dealer.shuffles) return {dealer};  // The next game's are yet to be drawn.
    return {dealer, dealer.pick(cards)};
}

bool Onitama::same(const State& one, const State& other) {
    return std::tie(one.pieces, one.masters, one.table, one.to_move) ==
               std::tie(other.pieces, other.masters, other.table, other.to_move) &&
           std::ranges::is_permutation(one.hands[0], other.hands[0]);
}

game::Phase Onitama::phase(const State& state) {
    const int pieces = std::popcount(state.pieces[0] | state.pieces[1]);
    return pieces == 10 ? game::Phase::Opening
           : pieces > 5 ? game::Phase::Middle
                        : game::Phase::End;
}

std::optional<game::Outcome> Onitama::result(const State& state) {
    if (winner(state) == Color::None) return std::nullopt;
    return game::Outcome{side_of(winner(state))};
}

std::vector<Step> Onitama::parse(const State& state, std::string_view line) {
    const auto moves = parse_moves(line, state.deal());
    if (moves.empty()) throw Refusal(view::words::not_a_move(line));
    std::vector<Step> steps;
    for (State next = state; steps.size() < moves.size(); next = after(next, steps.back())) {
        try {
            steps.push_back(next.resolve(moves[steps.size()]));
        } catch (const Refusal& refusal) {
            throw two_player::words::refusal_in_line(steps.size(), moves.size(), refusal.what());
        }
    }
    return steps;
}

std::string Onitama::shown(const State& state, Move move) {
    const auto card = card_key(shown_name(state.deal()[move.card]));
    return move.is_pass() ? tr("pass") + ":" + card
                          : card + ":" + to_string(move.from) + to_string(move.to);
}

std::string Onitama::text(const State& state, Move move) { return to_string(state.deal(), move); }

}  // namespace onitama
