#pragma once

#include "extras/practice/puzzles/puzzle_mode.hpp"

/// The `puzzles` command, in the players' game and on the study board.
namespace puzzles {

/// Opens the puzzle mode. With a `name`, the puzzles and their results are that person's.
template <Puzzling G>
void train(two_player::PlayMode<G>& play, study::Studies<G>& studies,
           std::vector<Puzzle<G>> candidates, std::string_view name, MakesMore makes_more) {
    const Schedule schedule(play.autosave().archive().beside("puzzles"));
    PuzzleQueue<G> queue(std::move(candidates), schedule, std::string(name), store::current_time());
    const auto warnings = text::join({schedule.problem(), queue.warning()}, "\n");
    const game::Random random(play.random()());
    PuzzleSupply<G> supply{std::move(queue), studies.coach, random, makes_more};
    play.shell().template push<PuzzleMode<G>>(play, studies, std::move(supply)).tick({});
    if (!warnings.empty()) play.shell().say(warnings, shell::Message::Kind::Refusal);
}

template <Puzzling G>
void train_on_saved_games(two_player::PlayMode<G>& play, study::Studies<G>& studies,
                          std::string_view name) {
    play.refuse_in_fair_game();
    std::vector<std::string> problems;
    auto games = store::latest_games<G>(play.autosave().archive(), problems);
    train(play, studies, candidates(std::move(games)), name, MakesMore::Early);
    if (!problems.empty())
        play.shell().say(text::join(problems, "\n"), shell::Message::Kind::Refusal);
}

/// Asks for the better move at each key move of a review. With no review, uses the saved games.
template <Puzzling G>
void train_on_review(study::StudyMode<G>& study, std::string_view name) {
    const auto& commentary = study.commentary();
    if (!commentary.wants_review())
        return train_on_saved_games(study.play(), study.studies(), name);
    if (!commentary.is_settled()) throw base::Refusal(text::tr("Wait a moment."));
    const auto puzzles = key_puzzles(study.game(), commentary.engine.checked, *commentary.review());
    if (puzzles.empty()) throw base::Refusal(text::tr("This game has no mistake to learn from."));
    train(study.play(), study.studies(), puzzles, name, MakesMore::No);
}

inline shell::Command puzzles_command(const std::function<void(std::string_view)>& run) {
    return {"puzzles [NAME]", text::tr("find the moves that were missed"), run};
}

template <Puzzling G>
shell::Commands commands(study::StudyMode<G>& study) {
    return {puzzles_command([&](auto name) { train_on_review(study, name); })};
}

template <Puzzling G>
void add_to(two_player::Extras<G>& extras, study::Studies<G>& studies) {
    extras.commands.push_back([&studies](two_player::PlayMode<G>& play) -> shell::Commands {
        return {puzzles_command([&](auto name) { train_on_saved_games(play, studies, name); })};
    });
}

}  // namespace puzzles
