#include "base/input.hpp"
#include "base/unicode.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/view/view.hpp"

namespace onitama::view {
namespace {

using Plan = game::Plan<Onitama>;
using Option = modes::Option<Plan>;

Option deck_option() {
    const auto parse = [](std::string_view value) -> Option::Change {
        return
            [dealer = Dealer::open(text::typed_path(value))](Plan& plan) { plan.setup = {dealer}; };
    };
    return {{"deck",
             "DECK",
             text::tr("A file, or decks to mix, as in base,sensei"),
             {"starter", "base", "sensei", "all", "promo"}},
            parse,
            [](const Plan& plan) { return plan.setup.dealer.shown_name(); }};
}

Option cards_option() {
    const auto parse = [](std::string_view value) -> Option::Change {
        return [names = std::string(value)](Plan& plan) {
            auto& [dealer, deal] = plan.setup;
            deal = modes::is_none(names) ? std::nullopt : std::optional(dealer.pick(names));
            dealer.shuffles = !deal;
        };
    };
    return {{"cards", "R1,R2,B1,B2,TABLE", text::tr("Play this deal: five cards, with commas")},
            parse,
            [](const Plan& plan) {
                return plan.setup.dealer.shuffles ? modes::none() : to_string(*plan.setup.deal);
            }};
}

}  // namespace

modes::Options<Onitama> View::options() {
    modes::Options<Onitama> options;
    const modes::SideNames sides{Onitama::side_words(), Onitama::colors()};
    modes::add_options(options, modes::table_options(sides));
    options.push_back(deck_option());
    modes::add_options(options, modes::computer_options(sides));
    options.push_back(cards_option());
    modes::add_options(options, {modes::brief_option()});
    return options;
}

}  // namespace onitama::view
