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

    /// Goes on from where it was stopped. Throws analysis::Stopped.
    void solve(analysis::SearchControl& control);

    /// How soon the game ends: an odd number if the mover wins, and 0 if neither can force it.
    int plies(const State& state) const;

private:
    /// As the mover sees it from Red's seat. A student that is gone is on square 25.
    struct Placement {
        int cards;  ///< A place among the arrangements.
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
    /// The moves not yet known to lose. 0 for a position that is solved, or cannot arise.
    std::vector<std::uint8_t> open_moves_;
    /// This pass works back from the positions that end in so many plies. Pass 0 counts the moves.
    int distance_ = 0;
    std::size_t next_ = 0;
    bool found_more_ = true;
};

}  // namespace onitama::engine
