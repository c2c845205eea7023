#include "onitama/rules/notation.hpp"
#include "onitama/view/view.hpp"
#include "support/base/input.hpp"
#include "support/base/unicode.hpp"

namespace onitama::view {

shell::Options View::options(game::Plan<Onitama>& plan) {
    using text::tr;
    Onitama::Setup& setup = plan.setup;
    const auto set_deck = [&setup](std::string_view value) {
        setup = {Dealer::open(text::typed_path(value))};
    };
    const auto show_deck = [&setup] { return setup.dealer.shown_name(); };
    const std::vector<std::string> decks{"starter", "base", "sensei", "all", "promo"};
    const auto set_cards = [&setup](std::string_view names) {
        setup.deal =
            two_player::is_none(names) ? std::nullopt : std::optional(setup.dealer.pick(names));
        setup.dealer.shuffles = !setup.deal;
    };
    const auto show_cards = [&setup] {
        return setup.dealer.shuffles ? two_player::none() : to_string(*setup.deal);
    };
    return {{"deck", "DECK", tr("A file, or decks to mix, as in base,sensei"), set_deck, show_deck,
             decks},
            {"cards", "R1,R2,B1,B2,TABLE", tr("Play this deal: five cards, with commas"), set_cards,
             show_cards},
            two_player::threats_option(plan)};
}

}  // namespace onitama::view
