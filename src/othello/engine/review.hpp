#pragma once

#include <vector>

#include "othello/engine/engine.hpp"

namespace othello::engine {

/// One move of a game beside the best one. Margins are the mover's, in discs.
struct ReviewedMove {
    Color mover;
    Square played;
    Square best;
    int played_margin = 0;
    int best_margin = 0;
    bool exact = false;

    int loss() const { return best_margin - played_margin; }
    int black_lead() const { return mover == Color::Black ? played_margin : -played_margin; }
};

struct Review {
    std::vector<ReviewedMove> moves;

    /// The move after which the loser never recovered; in a draw, the last that gave up a win.
    std::optional<std::size_t> deciding_move() const;

    /// Up to three of a player's moves that gave up discs, the worst first.
    std::vector<std::size_t> costliest(Color color) const;
};

inline constexpr Effort review_effort{12, 20};

/// Nothing, if it was told to stop. `progress` hears how many moves are done.
std::optional<Review> review_game(
    Engine& engine, const Position& start, std::span<const Square> moves,
    const ShouldStop& should_stop = Engine::never,
    const std::function<void(std::size_t)>& progress = [](std::size_t) {},
    Effort effort = review_effort);

}  // namespace othello::engine
