#pragma once

#include "othello/rules/portable_kernel.hpp"

namespace othello::engine {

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

}  // namespace othello::engine
