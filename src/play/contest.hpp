#pragma once

#include "play/game.hpp"

namespace play {

inline constexpr std::size_t max_name_length = 32;

/// Why `name` cannot be a player's name; empty if it can.
std::string name_problem(std::string_view name);

/// A game between two people: the moves, and all that surrounds them at the table.
struct Contest {
    std::unique_ptr<Game> game;
    PerSide<std::string> names;      ///< Empty for a player who gave none.
    std::optional<Outcome> forfeit;  ///< An ending that the rules did not bring about.

    std::optional<Outcome> outcome() const { return forfeit ? forfeit : game->outcome(); }

    /// These throw Refusal, and change nothing, when they cannot be done.
    void play(std::string_view line);
    void undo();
    void redo();
    void resign(Side side);

    /// The next game, with the colours swapped.
    Contest next(Random& random) const;

    /// "Black", or "Ana (Black)".
    std::string title(Side side) const;
};

/// "Black wins.", "Black wins by resignation." and the like.
std::string verdict(const std::string& winner, Outcome::Reason reason);

}  // namespace play
