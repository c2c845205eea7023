#pragma once

#include <memory>

#include "extras/analysis/review.hpp"
#include "support/base/translate.hpp"

namespace analysis {

/// How one game's values read, in the player's language.
struct ValueWords {
    game::PerSide<std::string> colors;
    std::string units;         ///< As "discs".
    std::string losses_title;  ///< As "Margin lost".
    std::string footnote;      ///< Explains the figures of a printed review.

    /// A value in at most four characters, as "+18"; and a loss, as "18".
    std::string (*figure)(game::Value);
    std::string (*amount)(int score);

    /// A value as it is written on a square of the board.
    std::string (*badge)(game::Value);

    /// What the figures on the board mean.
    std::string (*legend)(game::Side mover, bool exact);

    /// Where a move of this value leads, as "Black wins by 4 discs".
    std::string (*standing)(game::Side mover, game::Value);

    /// These say what was wrong with a move, if anything: briefly, and as "gave up 18 discs".
    std::string (*fault)(const ReviewedMove&);
    std::string (*cost)(const ReviewedMove&);

    /// A sentence that names the best move.
    std::string (*better)(const ReviewedMove&);

    std::string outlook(game::Side mover, game::Value value) const {
        return text::tr("With best play {}.", standing(mover, value));
    }
};

/// A kind of mistake, and the lesson that teaches it.
struct Topic {
    std::string name;  ///< As "corners given away".
    int lesson = 0;
};

/// The most frequent topic, or the first of several. `topics` must not be empty.
inline Topic commonest(const std::vector<Topic>& topics) {
    return std::ranges::max(topics, {}, [&](const Topic& topic) {
        return std::ranges::count(topics, topic.name, &Topic::name);
    });
}

/// Why a move was worse than the best. An explanation is empty if no simple reason holds.
template <game::Rules G>
struct Explanation {
    std::string words;

    /// `line` shows the reason, and begins with the played or the best move; `other_line` begins
    /// with the other.
    std::vector<typename G::Move> line;
    std::vector<typename G::Move> other_line;

    std::uint64_t squares = 0;  ///< A bit for each square that the words name.
    Topic topic;
};

/// What a game with an engine adds: the engine, how hard it is to think, and how its findings read.
template <game::Rules G>
struct Coach {
    std::unique_ptr<Searcher<G>> searcher;
    Standards standards;
    ValueWords wording;
    Limits (*level_limits)(const typename G::State&, int level, std::optional<TimeLeft>);
    Explanation<G> (*explain)(const typename G::State&, const Rating<G>&);
    bool reviews_with_values = true;  ///< Whether a review writes values on the board.
};

/// What a game provides for the computer, the study board and puzzles alike.
template <class G>
concept Coached = requires(const typename G::State state) {
    { make_coach(G(), std::optional<int>()) } -> std::same_as<std::unique_ptr<Coach<G>>>;
    { G::phase(state) } -> std::same_as<Phase>;
};

}  // namespace analysis
