#pragma once

#include <optional>

namespace game {

/// Why the arbiter did not grant a request.
/// A mode puts the reason in words, and throws a base::Refusal.
enum class Objection {
    GameOver,
    IllegalMove,
    FairGame,
    ComputersMove,  ///< In a fair game, a person may not move for the computer.
    NothingToUndo,
    NothingToRedo,
    ResultStands,   ///< The game had ended before it was resumed.
    NoRepetition,   ///< A draw needs a position that has come up three times.
    MatchTooShort,  ///< The match has had that many games already.
};

/// Empty if the request was granted.
using MaybeObjection = std::optional<Objection>;

}  // namespace game
