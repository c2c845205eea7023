#pragma once

namespace othello::engine {

/// The constants of the search that only play can judge. The `ruler` benchmark varies them.
struct Tuning {
    float probcut_sigmas = 1.75F;  ///< ProbCut's margin. A smaller one prunes more, and errs more.
    int reduction_margin = 16;     ///< In sixteenths of a disc: a reduced move this far short is dropped.
    int double_reduction_from = 7;  ///< The depth from which late moves lose four plies, and not two.
    int aspiration_width = 32;     ///< In sixteenths of a disc, on each side of the last score.
    int solve_gap = 11;  ///< Against the clock, solving begins once the depth is this near the end.
};

}  // namespace othello::engine
