#pragma once

#include <vector>

#include "extras/analysis/limits.hpp"
#include "onitama/analysis/engine/tactics.hpp"

namespace onitama::engine {

/// Every position of one deal with at most two pieces a side, solved by retrograde analysis. It
/// takes 25 MB while it is worked out, and half of that afterwards.
class Endgames {
public:
    explicit Endgames(const Tactics& tactics) : tactics_(tactics) {}

    static bool covers(const State& state) {
        return std::popcount(state.pieces[0]) <= 2 && std::popcount(state.pieces[1]) <= 2;
    }

    /// Builds the table, or resumes where it was stopped. Throws analysis::Stopped.
    void solve(analysis::SearchControl& control);

    /// The plies to a forced end: odd if the mover wins, and 0 if neither side can force a win.
    int plies(const State& state) const;

private:
    /// A position, turned so that the mover is Red. A captured student is on square 25.
    struct Placement {
        int cards;  ///< Which of the 30 ways to share out the cards.
        int master;
        int student;
        int other_master;
        int other_student;

        static Placement at(std::size_t index);
        std::size_t index() const;
        State state() const;
    };

    void count_moves(std::size_t index);
    void update_predecessors(const Placement& placement);
    void update(const Placement& predecessor);

    const Tactics& tactics_;
    std::vector<std::uint8_t> plies_;
    /// Each position's number of moves not yet known to lose; 0 if it is solved or cannot arise.
    std::vector<std::uint8_t> open_moves_;
    /// The current pass, which works back from the ends in so many plies. Pass 0 counts the moves.
    int distance_ = 0;
    std::size_t next_ = 0;
    bool found_more_ = true;
};

}  // namespace onitama::engine
