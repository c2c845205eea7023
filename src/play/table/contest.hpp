#pragma once

#include "play/table/clock.hpp"
#include "play/table/match.hpp"

namespace play {

inline constexpr std::size_t max_name_length = 32;

/// Why `name` cannot be a player's name; empty if it can.
std::string name_problem(std::string_view name);

/// A game between two people: the moves, and all that surrounds them at the table.
struct Contest {
    std::unique_ptr<Game> game;
    PerSide<std::string> names;      ///< Empty for a player who gave none.
    std::optional<Outcome> forfeit;  ///< An ending that the rules did not bring about.
    std::optional<Clock> clock;
    Match earlier;  ///< The score before this game.

    std::optional<Outcome> outcome() const { return forfeit ? forfeit : game->outcome(); }

    bool computer_to_move() const { return game->is_computer(game->to_move()) && !outcome(); }

    /// The score, with this game if it is over.
    Match match() const;

    /// These throw Refusal, and change nothing, when they cannot be done. Undo and redo step over
    /// the computer's moves.
    void play(std::string_view line);
    void undo();
    void redo();
    void resign(Side side);
    void go_to(std::size_t ply);

    bool clock_runs() const { return clock && game->ply() > clock->first_ply && !outcome(); }

    /// Charges a running clock to the side to move, who loses when it is used up.
    void spend(Duration time);

    /// The next game. The colours swap, unless this is a game of a match that has yet to count.
    Contest next(Random& random) const;
    bool next_swaps() const { return earlier.length == 0 || outcome(); }

    /// "Black", or "Ana (Black)".
    std::string title(Side side) const;
};

}  // namespace play
