#include "onitama/ui/saving.hpp"

#include "onitama/rules/notation.hpp"
#include "onitama/ui/game.hpp"

namespace onitama::ui {
namespace {

std::unique_ptr<play::Game> set_up(const play::Setup& setup) {
    Dealer dealer{play::required(setup, "deck")};
    if (const auto& cards = play::required(setup, "own_cards"); !cards.empty()) {
        dealer.own_cards = parse_deck(cards);
    } else if (!built_in_deck(dealer.deck_name)) {
        throw std::runtime_error("\"deck\" names no built-in deck");
    }
    dealer.shuffles = play::required_flag(setup, "shuffles");
    return std::make_unique<Game>(dealer.pick(play::required(setup, "cards")), dealer);
}

}  // namespace

play::Setup describe_setup(const Deal& deal, const Dealer& dealer) {
    return {{"cards", to_string(deal)},
            {"deck", dealer.deck_name},
            {"own_cards", write_deck(dealer.own_cards)},
            {"shuffles", dealer.shuffles ? "yes" : "no"}};
}

play::GameKind game_kind() { return {"onitama", set_up}; }

}  // namespace onitama::ui
