#pragma once

#include "extras/analysis/limits.hpp"
#include "play/game/value.hpp"

namespace analysis {

/// How a game stands for one player, from worst to best.
enum class Prospect { Loss, LikelyLoss, Level, LikelyWin, Win };

/// How deeply moves are searched.
enum class Scrutiny {
    Rough,     ///< A quick search, for a first impression.
    Thorough,  ///< Deep enough for a hint, or for a mean over many moves.
    Checked,   ///< Much deeper, before a move is blamed.
};

/// How one game's moves are judged. Thresholds are in hundredths, like Value::score.
struct Standards {
    Limits rough;
    Limits thorough;
    Limits check;
    Limits glance;     ///< For every move of one position, with no wait.
    int grain;         ///< Values are rounded to this, since finer differences are noise.
    int error;         ///< An estimate nearer to zero than this names no leader.
    int notable;       ///< The least loss that a review mentions.
    int doubt = 0;     ///< Added to `notable` for a loss that is only estimated.
    int within_reach;  ///< A game is still open at this estimated deficit.

    const Limits& limits(Scrutiny scrutiny) const {
        return scrutiny == Scrutiny::Rough      ? rough
               : scrutiny == Scrutiny::Thorough ? thorough
                                                : check;
    }

    game::Value rounded(game::Value value) const;

    /// How much a player loses by a move worth `played`, when the best move is worth `best`.
    int loss(game::Value played, game::Value best) const;

    /// Whether that loss is large enough to blame the move for.
    bool is_mistake(game::Value played, game::Value best) const {
        return loss(played, best) >= notable + (played.exact && best.exact ? 0 : doubt);
    }

    Prospect prospect(game::Value value) const;

    /// Whether the move gave away a win, or a level game.
    bool changes_result(game::Value played, game::Value best) const {
        return prospect(best) >= Prospect::Level && prospect(played) < prospect(best);
    }
};

}  // namespace analysis
