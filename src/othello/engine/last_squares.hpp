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
        const auto held = [&](Bits safe, int step) {
            return safe | stable << step | stable >> step;
        };
        const Bits more = sides.other & held(~open[0] | sides_of_board, 1) &
                          held(~open[1] | rim, 7) & held(~open[2] | ends_of_board, 8) &
                          held(~open[3] | rim, 9);
        if (more == stable) return stable;
        stable = more;
    }
}

template <class Kernel>
int last_square(Sides sides, int alpha) {
    const Square square(std::countr_zero(sides.empties()));
    const int lead = 2 * std::popcount(sides.own) - (square_count - 1);
    if (const Bits flipped = Kernel::flips(sides, square))
        return lead + 1 + 2 * std::popcount(flipped);
    const int unflipped = lead > 0 ? lead + 1 : lead - 1;
    if (unflipped <= alpha) return unflipped;  // The opponent's move could only make it worse.
    if (const Bits flipped = Kernel::flips(sides.after_pass(), square))
        return lead - 1 - 2 * std::popcount(flipped);
    return unflipped;
}

/// A bound on the margin that shows whether it is above `alpha`.
template <class Kernel, int Empties, bool Passed = false>
int last_squares(Sides sides, int alpha, Bits odd);

template <class Kernel, int Empties, bool Passed = false>
int descend(Sides sides, int alpha, Bits odd) {
    if constexpr (Empties == 1)
        return last_square<Kernel>(sides, alpha);
    else if constexpr (Empties <= 4 && !Passed)
        return last_squares<Kernel, Empties>(sides, alpha, odd);
    else
        return Kernel::template call<last_squares<Kernel, Empties, Passed>>(sides, alpha, odd);
}

template <class Kernel, int Empties, bool Passed>
int last_squares(Sides sides, int alpha, Bits odd) {
    // With so few squares, trying each costs less than finding the legal ones.
    const Bits candidates = Empties > 4 ? Kernel::moves(sides) : sides.empties();
    int best = -infinity;
    for (Bits rest = candidates; rest != 0;) {
        const Square move(std::countr_zero(Empties > 2 && (rest & odd) ? rest & odd : rest));
        rest ^= move.bit();
        const Bits flipped = Kernel::flips(sides, move);
        if (flipped == 0) continue;
        best = std::max(best, -descend<Kernel, Empties - 1>(sides.after(move, flipped), -alpha - 1,
                                                            odd ^ quadrant_of[move.index()]));
        if (best > alpha) return best;
    }
    if (best != -infinity) return best;
    if constexpr (Passed)
        return final_margin(sides);
    else
        return -descend<Kernel, Empties, true>(sides.after_pass(), -alpha - 1, odd);
}

}  // namespace othello::engine
