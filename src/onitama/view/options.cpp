#include "onitama/rules/notation.hpp"
#include "onitama/view/view.hpp"
#include "support/base/input.hpp"
#include "support/base/unicode.hpp"

namespace onitama::view {
namespace {

using Plan = game::Plan<Onitama>;
using Option = two_player::Option<Plan>;

Option deck_option() {
    const auto set = [](Plan& plan, std::string_view value) {
        plan.setup = {Dealer::open(text::typed_path(value))};
    };
    return {{"deck",
             "DECK",
             text::tr("A file, or decks to mix, as in base,sensei"),
             {"starter", "base", "sensei", "all", "promo"}},
            set,
            [](const Plan& plan) { return plan.setup.dealer.shown_name(); }};
}

Option cards_option() {
    const auto set = [](Plan& plan, std::string_view names) {
        auto& [dealer, deal] = plan.setup;
        deal = two_player::is_none(names) ? std::nullopt : std::optional(dealer.pick(names));
        dealer.shuffles = !deal;
    };
    return {{"cards", "R1,R2,B1,B2,TABLE", text::tr("Play this deal: five cards, with commas")},
            set,
            [](const Plan& plan) {
                return plan.setup.dealer.shuffles ? two_player::none()
                                                  : to_string(*plan.setup.deal);
            }};
}

}  // namespace

two_player::Options<Onitama> View::options() {
    return {deck_option(), cards_option(),
            two_player::for_plan<Onitama>({two_player::threats_option()})[0]};
}

}  // namespace onitama::view
