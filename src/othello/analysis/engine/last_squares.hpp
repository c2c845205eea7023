#pragma once

#include "othello/analysis/engine/move_picker.hpp"
#include "othello/rules/portable_kernel.hpp"

/// The end of an exact search, where most of its time goes and bookkeeping costs more than it
/// saves.
namespace othello::engine {

inline constexpr auto quadrant_of = [] {
    std::array<Bits, square_count> table{};
    for (const Square s : SquareSet::all())
        table[s.index()] = Bits{0x0f0f0f0f} << (s.index() & 0x24);
    return table;
}();

/// The quarters of the board with an odd number of empty squares. Whoever plays first in one tends
/// to play last in it, so those moves are tried first.
inline Bits odd_quadrants(Bits empties) {
    Bits odd = 0;
    for (const int corner : {0, 7, 56, 63})
        odd |= std::popcount(empties & quadrant_of[corner]) % 2 ? quadrant_of[corner] : 0;
    return odd;
}

/// Some of the opponent's discs that can never flip: along each line, such a disc has no empty
/// square, or has the edge or another such disc beside it.
inline Bits stable_discs(Sides sides) {
    constexpr Bits sides_of_board = ~inner_columns;
    constexpr Bits ends_of_board = 0xff000000000000ff;
    constexpr Bits rim = sides_of_board | ends_of_board;
    std::array<Bits, 4> open{};
    for (const Square empty : SquareSet(sides.empties())) {
        for (int line = 0; line < 4; ++line)
            open[line] |= rays[empty.index()].up[line] | rays[empty.index()].down[line];
    }
    for (Bits stable = 0;;) {
        const auto guarded = [&](Bits safe, int step) {
            return safe | stable << step | stable >> step;
        };
        const Bits more = sides.other & guarded(~open[0] | sides_of_board, 1) &
                          guarded(~open[1] | rim, 7) & guarded(~open[2] | ends_of_board, 8) &
                          guarded(~open[3] | rim, 9);
        if (more == stable) return stable;
        stable = more;
    }
}

/// An upper bound on the margin, from the opponent's stable discs. Finding those is slow, so it is
/// done only when the bound might be `alpha` or less.
inline int stability_bound(Sides sides, int empties, int alpha) {
    const bool may_cut =
        alpha >= 2 * empties - 8 && square_count - 2 * std::popcount(sides.other) <= alpha;
    return may_cut ? square_count - 2 * std::popcount(stable_discs(sides)) : square_count;
}

/// Searches with no table. Each result is a bound that shows whether the margin is above `alpha`.
/// There is a copy of the code for each number of empty squares, whose branches the processor
/// predicts better.
template <class Kernel>
struct LastSquares {
    /// A search's result. It is returned in registers, which beats counting nodes in memory.
    struct Result {
        int score;
        int nodes;
    };

    /// Searches a position. The caller passes the legal `moves`, which it found for move ordering.
    template <int Empties>
    static Result probe(Sides sides, Bits moves, int alpha, Bits odd) {
        if constexpr (Empties >= 3) {
            if (const int most = stability_bound(sides, Empties, alpha); most <= alpha)
                return {most, 1};
        }
        if (moves == 0) return Kernel::template call<pass<Empties>>(sides, alpha, odd);
        return expand<Empties>(sides, moves, alpha, odd);
    }

private:
    static constexpr int ordering_from = 6;

    template <int Empties>
    static Result expand(Sides sides, Bits moves, int alpha, Bits odd) {
        if constexpr (Empties >= ordering_from)
            return Kernel::template call<in_order<Empties>>(sides, moves, alpha, odd);
        else if constexpr (Empties > 3)
            return Kernel::template call<by_parity<Empties>>(sides, moves, alpha, odd);
        else
            return by_parity<Empties>(sides, moves, alpha, odd);
    }

    template <int Empties>
    static Result pass(Sides sides, int alpha, Bits odd) {
        const Bits replies = Kernel::moves(sides.after_pass());
        if (replies == 0) return {final_margin(sides), 1};
        const Result reply = expand<Empties>(sides.after_pass(), replies, -alpha - 1, odd);
        return {-reply.score, reply.nodes + 1};
    }

    template <int Empties>
    static Result in_order(Sides sides, Bits moves, int alpha, Bits odd) {
        MovePicker<Kernel> picker(sides, moves, odd);
        Result best{-infinity, 1};
        for (int left = std::popcount(moves); left > 0 && best.score <= alpha; --left) {
            const auto [child, replies, move] = picker.next();
            const Result reply = probe<Empties - 1>(child, replies, -alpha - 1,
                                                    odd ^ quadrant_of[std::countr_zero(move)]);
            best = {std::max(best.score, -reply.score), best.nodes + reply.nodes};
        }
        return best;
    }

    template <int Empties>
    static Result by_parity(Sides sides, Bits moves, int alpha, Bits odd) {
        Result best{-infinity, 1};
        while (moves != 0 && best.score <= alpha) {
            const Bits preferred = Empties > 2 && (moves & odd) ? moves & odd : moves;
            const Square move(std::countr_zero(preferred));
            moves ^= move.bit();
            const Sides child = sides.after(move, Kernel::flips(sides, move));
            Result reply{0, 1};
            if constexpr (Empties > 2)
                reply = probe<Empties - 1>(child, Kernel::moves(child), -alpha - 1,
                                           odd ^ quadrant_of[move.index()]);
            else
                reply.score = Empties == 2 ? last_square(child, -alpha - 1) : final_margin(child);
            best = {std::max(best.score, -reply.score), best.nodes + reply.nodes};
        }
        return best;
    }

    static int last_square(Sides sides, int alpha) {
        const Square square(std::countr_zero(sides.empties()));
        const int lead = 2 * std::popcount(sides.own) - (square_count - 1);
        if (const int flipped = Kernel::last_flips(sides.own, square))
            return lead + 1 + 2 * flipped;
        const int unflipped = lead > 0 ? lead + 1 : lead - 1;
        if (unflipped <= alpha) return unflipped;  // The opponent's move could only make it worse.
        if (const int flipped = Kernel::last_flips(sides.other, square))
            return lead - 1 - 2 * flipped;
        return unflipped;
    }
};

}  // namespace othello::engine
