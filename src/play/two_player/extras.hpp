#pragma once

#include <memory>

#include "play/store/snapshot.hpp"
#include "play/two_player/view.hpp"

/// Where the extras join the two-player game, which also works without them.
namespace two_player {

template <Playable G>
class PlayMode;

/// The computer, as a player and as a giver of hints.
template <game::Rules G>
class Opponent {
public:
    virtual ~Opponent() = default;

    /// Searches on the computer's turn, and plays the move found. Returns how soon to call again.
    virtual base::Timeout tick(base::Duration elapsed) = 0;

    /// Cancels the search and forgets the hint.
    virtual void stop() = 0;

    virtual bool thinking() const = 0;
    virtual bool can_move() const = 0;  ///< False if the engine failed; a person then moves for it.
    virtual bool declines_draw() = 0;
    virtual std::optional<typename G::Move> hint() const = 0;
    virtual shell::Commands commands() = 0;
};

/// What a paste turns out to be: moves that go on from the board, or else a game of its own.
template <game::Rules G>
struct Paste {
    std::vector<typename G::Move> moves;
    std::optional<game::Game<G>> other;
    std::string note;
};

template <Playable G>
struct Extras {
    std::vector<std::function<shell::Commands(PlayMode<G>&)>> commands;
    std::vector<shell::Options (*)(game::Plan<G>&)> options;

    std::function<std::unique_ptr<Opponent<G>>(PlayMode<G>&)> make_opponent;
    int (*fitting_level)(const store::Archive&, const game::Terms&) = nullptr;
    std::vector<typename G::Move> (*balanced_opening)(game::Random&) = nullptr;
    store::OpeningName<G> opening_name = nullptr;

    /// Opens the study board at a position of the players' game.
    std::function<void(PlayMode<G>&, game::NodeId)> study;
    /// Opens the study board on the saved game `id`, or on a pasted game if `id` is empty.
    std::function<void(PlayMode<G>&, const game::Game<G>&, const std::string& id)> study_other;

    /// Reads a game record, and returns nothing if the text is not one. Only text that was `pasted`
    /// may be taken for the moves of another game.
    std::optional<Paste<G>> (*read_paste)(std::string_view text, const game::Game<G>&,
                                          bool pasted) = nullptr;
    decltype(shell::Surroundings::lines_in_piece) lines_in_piece = nullptr;
};

}  // namespace two_player
