#pragma once

#include "extras/practice/puzzles/puzzle.hpp"
#include "play/two_player/play.hpp"

namespace lessons {

/// A natural mistake, which the learner makes first and sees punished.
struct Trap {
    std::string moves;  ///< The mistake, and what follows it. Empty if the lesson has none.
    std::string lure;
    std::string moral;
};

/// A position, a sentence and a move to find. Moves are as they are typed.
template <game::Rules G>
struct Lesson {
    std::string title;
    typename G::Setup setup;
    std::string moves;  ///< That lead to the position.
    std::vector<std::string_view> answers;
    std::string task;
    std::string nudge;  ///< After a wrong move.
    std::string praise;
    Trap trap;

    game::Game<G> game() const {
        const game::Game<G> start{{{}, setup}};
        return moves.empty() ? start : start.after(G::parse(start.state(), moves));
    }

    bool is_answer(const typename G::State& state, typename G::Move move) const {
        return std::ranges::count(answers, G::text(state, move)) > 0;
    }
};

template <class G>
concept Teachable = two_player::Playable<G> && puzzles::HasPuzzles<G> && requires {
    { lessons_of(G()) } -> std::same_as<std::vector<Lesson<G>>>;
};

}  // namespace lessons
