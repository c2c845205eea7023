#pragma once

#include <optional>
#include <vector>

#include "othello/analysis/engine/children.hpp"
#include "othello/rules/portable_kernel.hpp"

namespace othello::engine {

/// The mover's final margin with best play, and that play.
struct ForcedEnd {
    int margin;
    std::vector<Square> line;
};

/// Alpha-beta in which a game that goes on past `depth` counts as `unfinished` for the mover.
inline ForcedEnd play_out(Sides sides, int depth, int unfinished, int alpha, int beta) {
    const Bits moves = PortableKernel::moves(sides);
    if (moves == 0 && PortableKernel::moves(sides.after_pass()) == 0) return {final_margin(sides)};
    if (depth == 0) return {unfinished};
    if (moves == 0) {
        ForcedEnd reply = play_out(sides.after_pass(), depth, -unfinished, -beta, -alpha);
        return {-reply.margin, std::move(reply.line)};
    }
    ForcedEnd best{-square_count - 2};
    for (const Square move : SquareSet(moves)) {
        const Sides child = sides.after(move, PortableKernel::flips(sides, move));
        ForcedEnd reply =
            play_out(child, depth - 1, -unfinished, -beta, -std::max(alpha, best.margin));
        if (-reply.margin <= best.margin) continue;
        best = {-reply.margin, std::move(reply.line)};
        best.line.insert(best.line.begin(), move);
        if (best.margin >= beta) break;
    }
    return best;
}

/// Finds an early end of the game, within `depth` moves, that neither side can better. The result
/// is exact. It searches twice, counting an unfinished game as the worst result and then as the
/// best.
inline std::optional<ForcedEnd> forced_end(Sides sides, int depth) {
    constexpr int beyond = square_count + 1;
    ForcedEnd least = play_out(sides, depth, -beyond, -beyond, beyond);
    if (least.margin == square_count) return least;
    ForcedEnd most = play_out(sides, depth, beyond, -beyond, beyond);
    if (most.margin == -square_count || most.margin == least.margin) return most;
    return std::nullopt;
}

}  // namespace othello::engine
