#include "othello/view/view.hpp"

namespace othello::view {
namespace {

using Plan = game::Plan<Othello>;

void set_handicap(Plan& plan, std::string_view value) {
    if (!two_player::is_none(value)) {
        const auto corners = static_cast<int>(two_player::parse_number(value, 1, 4));
        plan.start_from({handicap_start(corners), true});
    } else if (plan.setup.handicap) {
        plan.start_from({});
    }
}

std::string show_handicap(const Plan& plan) {
    const int corners = Position{}.board.empties().size() - plan.setup.start.board.empties().size();
    return plan.setup.handicap ? std::to_string(corners) : two_player::none();
}

}  // namespace

shell::Options View::options(Plan& plan) {
    return {two_player::marks_option(Othello::about, plan),
            {"handicap",
             "1..4",
             text::tr("Black starts with that many corners"),
             [&plan](auto value) { set_handicap(plan, value); },
             [&plan] { return show_handicap(plan); },
             {"none", "1", "2", "3", "4"}}};
}

}  // namespace othello::view
