#pragma once

#include <array>

namespace othello::engine {

/// How far a deep search strays from a shallow one. The `fit_probcut` benchmark fits these to the
/// weights, and must be run again after each training.
struct SearchError {
    float base = 4.63F;              ///< In discs.
    float per_root_ply = 1.77F;      ///< Times the square root of the difference in depth.
    float per_shallow_ply = 0.138F;  ///< How much each ply of the shallow search helps.
    float per_empty = 0.976F;        ///< A factor for each empty square.

    /// The standard deviation, in discs, on a full board.
    float sigma(int shallow, int deep) const {
        return (base + per_root_ply * __builtin_sqrtf(static_cast<float>(deep - shallow))) /
               (1 + per_shallow_ply * static_cast<float>(shallow));
    }

    /// The factor on `sigma` for each number of empty squares.
    constexpr std::array<float, 65> by_stage() const {
        std::array<float, 65> factors{1};
        for (std::size_t i = 1; i < factors.size(); ++i) factors[i] = factors[i - 1] * per_empty;
        return factors;
    }
};

/// How much better a position looks to a search of odd depth, in which the mover moves last. It is
/// in sixteenths of a disc, and `fit_probcut` measures it too.
constexpr int tempo(int depth) { return depth % 2 * 35; }

/// The constants of the search that only play can judge. The `ruler` benchmark varies them.
struct Tuning {
    /// ProbCut's margin on a full board, in standard deviations. A smaller one prunes more, and
    /// errs more. Early moves matter less, so each empty square takes a little off.
    float probcut_sigmas = 2.05F;
    float sigmas_per_empty = 0.021F;

    /// The factor on that margin for the network's estimate to cut, ahead of the shallow search.
    float static_caution = 1.85F;

    int reduction_margin =
        20;  ///< In sixteenths of a disc: a reduced move this far short is dropped.
    int double_reduction_from =
        7;                      ///< The depth from which late moves lose four plies, and not two.
    int aspiration_width = 32;  ///< In sixteenths of a disc, on each side of the last score.
    int solve_gap = 7;  ///< Against the clock, solving begins once the depth is this near the end.
};

}  // namespace othello::engine
