#include "othello/extras.hpp"

#include "extras/records/files/open_file.hpp"
#include "othello/analysis/engine/levels.hpp"
#include "othello/study/explorer_pane.hpp"
#include "othello/study/openings/explorer.hpp"

namespace othello {
namespace {

using Plan = game::Plan<Othello>;
using text::tr;

shell::Option opening_option(Plan& plan) {
    const auto set = [&plan](std::string_view value) {
        const bool balanced = !two_player::is_none(value) &&
                              two_player::parse_choice(value, {"none", "balanced"}) == 1;
        if (balanced || plan.balanced) plan.start_from({});
        plan.balanced = balanced;
    };
    const auto show = [&plan] { return text::shown_keyword(plan.balanced ? "balanced" : "none"); };
    return {.name = "opening",
            .placeholder = "balanced",
            .help = tr("Start from eight random, nearly even moves"),
            .set = set,
            .show = show,
            .choices = {"none", "balanced"},
            .excludes = {"handicap", "position", "moves"}};
}

shell::Option position_option(Plan& plan) {
    const auto set = [&plan](std::string_view value) {
        if (two_player::is_none(value))
            return Othello::is_arranged(plan.setup) ? plan.start_from({}) : void();
        const records::Reading reading(value);
        if (!reading.fault.empty()) throw std::runtime_error(reading.fault);
        plan.start_from({reading.games[0].end()});
    };
    const auto show = [&plan] {
        return Othello::is_arranged(plan.setup) ? to_string(plan.setup.start) : two_player::none();
    };
    return {.name = "position",
            .placeholder = "TEXT",
            .help = tr("Start from 64 cells (X, O, -) and the side"),
            .set = set,
            .show = show,
            .warning = [](std::string_view value) { return records::Reading(value).warnings; },
            .in_form = false,
            .excludes = {"handicap"}};
}

}  // namespace

void add_own_extras(Othello, two_player::Extras<Othello>& extras,
                    study::Studies<Othello>& studies) {
    extras.options.push_back(
        [](Plan& plan) { return shell::Options{opening_option(plan), position_option(plan)}; });
    extras.balanced_opening = engine::balanced_opening;
    extras.opening_name = [](const game::Game<Othello>& game, game::NodeId node) {
        return std::string(openings::name_of(game.setup.start, game.tree.moves_to(node)));
    };
    extras.commands.emplace_back([&studies](auto& play) -> shell::Commands {
        return {edit_command(play, studies, play.game()), files::open_command(play, studies),
                explorer::command(play, studies, play.game())};
    });
}

shell::Commands own_study_commands(Othello, study::StudyMode<Othello>& study) {
    return {edit_command(study.play(), study.studies(), study.game()),
            explorer::command(study.play(), study.studies(), study.game())};
}

}  // namespace othello

template class extras::AllExtras<othello::Othello>;
