#include "othello/view/pasting.hpp"
#include "othello/view/view.hpp"

namespace othello::view {
namespace {

using Plan = game::Plan<Othello>;
using Option = modes::Option<Plan>;
using text::tr;

Option handicap_option() {
    const auto parse = [](std::string_view value) -> Option::Change {
        const auto corners =
            modes::is_none(value) ? 0 : static_cast<int>(modes::parse_number(value, 1, 4));
        return [corners](Plan& plan) { plan.setup = {handicap_start(corners), corners > 0}; };
    };
    const auto show = [](const Plan& plan) {
        const int corners =
            Position{}.board.empties().size() - plan.setup.start.board.empties().size();
        return plan.setup.handicap ? std::to_string(corners) : modes::none();
    };
    return {{"handicap",
             "1..4",
             tr("Black starts with that many corners"),
             {"none", "1", "2", "3", "4"}},
            parse,
            show};
}

Option opening_option() {
    const auto parse = [](std::string_view value) -> Option::Change {
        const bool balanced =
            !modes::is_none(value) && modes::parse_choice(value, {"none", "balanced"}) == 1;
        return [balanced](Plan& plan) { plan.setup = {.balanced = balanced}; };
    };
    return {{"opening",
             "balanced",
             tr("Start from eight random, nearly even moves"),
             {"none", "balanced"}},
            parse,
            [](const Plan& plan) {
                return text::shown_keyword(plan.setup.balanced ? "balanced" : "none");
            }};
}

Option position_option() {
    const auto parse = [](std::string_view value) -> Option::Change {
        if (modes::is_none(value)) return [](Plan& plan) { plan.setup = {}; };
        const Reading reading(value);
        if (!reading.fault.empty()) throw std::runtime_error(reading.fault);
        return [start = reading.games[0].end(), note = reading.warnings](Plan& plan) {
            plan.setup = {start};
            plan.note = note;
        };
    };
    const auto show = [](const Plan& plan) {
        return plan.setup.handicap || plan.setup.start == Position{} ? modes::none()
                                                                     : to_string(plan.setup.start);
    };
    return {{"position", "TEXT", tr("Start from 64 cells (X, O, -) and the side")}, parse, show};
}

}  // namespace

modes::Options<Othello> View::options() {
    const modes::SideNames sides{Othello::side_words(), Othello::colors()};
    modes::Options<Othello> options;
    modes::add_options(options, modes::table_options(sides));
    modes::add_options(options, {modes::marks_option(sides)});
    options.push_back(handicap_option());
    modes::add_options(options, modes::computer_options(sides));
    options.push_back(opening_option());
    options.push_back(position_option());
    modes::add_options(options, {modes::brief_option()});
    return options;
}

}  // namespace othello::view
