#pragma once

#include <memory>

#include "analysis/review.hpp"

namespace analysis {

/// How one game's values read, in the player's language.
struct ValueWords {
    game::PerSide<std::string> colors;
    std::string losses_title;  ///< As "Discs lost".
    std::string footnote;      ///< Of a review as text.

    /// In no more than four characters, as "+18"; and a loss, as "18".
    std::string (*figure)(game::Value);
    std::string (*amount)(int score);

    /// As it stands on a square.
    std::string (*badge)(game::Value);

    /// What the figures on the board mean.
    std::string (*legend)(game::Side mover, bool exact);

    /// A sentence on where a move of this value leads.
    std::string (*outlook)(game::Side mover, game::Value);

    /// What was wrong with a move: in two or three words, and as "gave up 18 discs". Empty if
    /// nothing.
    std::string (*fault)(const ReviewedMove&);
    std::string (*cost)(const ReviewedMove&);

    /// A sentence on what there was instead.
    std::string (*better)(const ReviewedMove&);
};

/// Why a move was worse than the best. Empty words, if no simple reason holds.
struct Explanation {
    std::string words;
    std::size_t plies;          ///< So much of the line shows it.
    bool of_best_line = false;  ///< It tells of what was missed, not of what the move allows.
};

/// What a game with an engine adds: the engine, how hard it is to think, and how its findings read.
template <game::Rules G>
struct Coach {
    std::unique_ptr<Searcher<G>> searcher;
    Standards standards;
    ValueWords wording;
    Limits (*level_limits)(const typename G::State&, int level, std::optional<TimeLeft>);
    Explanation (*explain)(const typename G::State&, const game::Rating<G>&);
};

/// What a game provides for the computer, the study board and puzzles alike.
template <class G>
concept Coached = requires(const typename G::State state) {
    { make_coach(G(), std::optional<int>()) } -> std::same_as<std::unique_ptr<Coach<G>>>;
    { G::phase(state) } -> std::same_as<Phase>;
};

}  // namespace analysis
