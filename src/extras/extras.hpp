#pragma once

#include "extras/computer/computer.hpp"
#include "extras/practice/lessons/lessons.hpp"
#include "extras/practice/progress/progress.hpp"
#include "extras/practice/puzzles/commands.hpp"
#include "extras/records/files/record_file.hpp"

/// The whole program: the two-player game with every extra.
namespace extras {

/// A game that supports every shared extra, and may have extras of its own.
template <class G>
concept Complete =
    study::Studiable<G> && files::Recordable<G> && puzzles::Puzzling<G> && lessons::Teachable<G> &&
    requires(two_player::Extras<G> extras, study::Studies<G> studies, study::StudyMode<G> study) {
        add_own_extras(G(), extras, studies);
        { own_study_commands(G(), study) } -> std::same_as<shell::Commands>;
    };

/// Holds all the extras. Each adds itself to the two-player game.
template <Complete G>
class AllExtras {
public:
    explicit AllExtras(std::unique_ptr<analysis::Coach<G>> engine = make_coach(G(), std::nullopt));
    AllExtras(const AllExtras&) = delete;
    AllExtras& operator=(const AllExtras&) = delete;

    const std::unique_ptr<analysis::Coach<G>> coach;
    study::Studies<G> studies;
    const two_player::Extras<G> for_play;

private:
    static shell::Commands study_commands(study::StudyMode<G>& study) {
        shell::Commands commands = files::commands(study);
        shell::append(commands, puzzles::commands(study));
        shell::append(commands, own_study_commands(G(), study));
        return commands;
    }

    two_player::Extras<G> gather() {
        two_player::Extras<G> extras;
        computer::add_to(extras, *coach);
        lessons::add_to(extras);
        studies.add_to(extras);
        puzzles::add_to(extras, studies);
        progress::add_to(extras, *coach);
        files::add_to(extras, studies);
        add_own_extras(G(), extras, studies);
        return extras;
    }
};

template <Complete G>
AllExtras<G>::AllExtras(std::unique_ptr<analysis::Coach<G>> engine)
    : coach(std::move(engine)), studies(*coach, study_commands), for_play(gather()) {}

}  // namespace extras
