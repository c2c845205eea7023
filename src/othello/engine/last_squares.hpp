#pragma once

#include "othello/engine/search.hpp"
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

/// Searches with no table and no list of moves. Each result is a bound on the margin that shows
/// whether it is above `alpha`.
template <class Kernel>
struct LastSquares {
    /// Returned in registers, which is quicker than counting nodes in memory.
    struct Result {
        int score;
        int nodes;
    };

    template <int Empties, bool Passed = false>
    static Result probe(Sides sides, int alpha, Bits odd) {
        if constexpr (Empties == 1)
            return {last_square(sides, alpha), 1};
        else if constexpr (Empties <= 3 && !Passed)
            return expand<Empties, false>(sides, alpha, odd);
        else
            return Kernel::template call<expand<Empties, Passed>>(sides, alpha, odd);
    }

private:
    /// With so few squares, trying each costs less than finding the legal ones.
    static constexpr int tried_blindly = 3;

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

    template <int Empties, bool Passed>
    static Result expand(Sides sides, int alpha, Bits odd) {
        Bits rest = Empties > tried_blindly ? Kernel::moves(sides) : sides.empties();
        Result best{-infinity, 1};
        while (rest != 0) {
            const Square move(std::countr_zero(Empties > 2 && (rest & odd) ? rest & odd : rest));
            rest ^= move.bit();
            const Bits flipped = Kernel::flips(sides, move);
            if (Empties <= tried_blindly && flipped == 0) continue;
            const Result reply = probe<Empties - 1>(sides.after(move, flipped), -alpha - 1,
                                                    odd ^ quadrant_of[move.index()]);
            best = {std::max(best.score, -reply.score), best.nodes + reply.nodes};
            if (best.score > alpha) return best;
        }
        if (best.score != -infinity) return best;
        if constexpr (Passed) {
            return {final_margin(sides), 1};
        } else {
            const Result reply = probe<Empties, true>(sides.after_pass(), -alpha - 1, odd);
            return {-reply.score, reply.nodes + 1};
        }
    }
};

}  // namespace othello::engine
