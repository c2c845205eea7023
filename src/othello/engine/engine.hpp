#pragma once

#include "othello/engine/search.hpp"

namespace othello::engine {

struct Verdict {
    std::optional<Square> move;  ///< Empty if the mover has none.
    int score = 0;               ///< The mover's final margin, in eighths of a disc.
    bool exact = false;

    /// Rounded to whole discs.
    int discs() const { return (score + (score < 0 ? -per_disc : per_disc) / 2) / per_disc; }
};

struct Effort {
    int depth = 1;
    int exact_empties = 0;  ///< From here on, the game is solved.
};

/// Added to the estimate of the move to each square, to vary the choice.
using Bias = std::array<int, square_count>;

int all_cores();

/// The searches, with what they remember from one position to the next. For one caller at a time.
class Engine {
public:
    explicit Engine(int threads = all_cores(), int table_bits = 21,
                    Weights weights = built_in_weights());

    /// Searches deeper and deeper, and then exactly if the effort allows. When told to stop, it
    /// gives the verdict of the last search that it finished.
    Verdict think(const Position& position, Effort effort, const ShouldStop& should_stop = never,
                  const Bias& bias = {});

    Verdict solve(const Position& position) { return think(position, {1, square_count}); }

    static bool never() { return false; }

private:
    template <class Kernel>
    class Thought;

    int threads_;
    Weights weights_;
    Table estimates_;
    Table proofs_;
};

}  // namespace othello::engine
