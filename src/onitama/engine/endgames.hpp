#pragma once

#include <vector>

#include "analysis/watch.hpp"
#include "onitama/engine/tactics.hpp"

namespace onitama::engine {

/// Every position of one deal with at most two pieces a side, solved backwards from the wins in
/// one. It takes 25 MB while it is worked out, and half of that afterwards.
class Endgames {
public:
    explicit Endgames(const Tactics& tactics) : tactics_(tactics) {}

    static bool covers(const State& state) {
        return std::popcount(state.pieces[0]) <= 2 && std::popcount(state.pieces[1]) <= 2;
    }

    /// Goes on from where it was stopped. Throws analysis::Stopped.
    void solve(analysis::Watch& watch);

    /// How soon the game ends: an odd number if the mover wins, and 0 if neither can force it.
    int plies(const State& state) const;

private:
    /// As the mover sees it from Red's seat. A student that is gone is on square 25.
    struct Spot {
        int cards;  ///< A place among the arrangements.
        int master;
        int student;
        int other_master;
        int other_student;

        static Spot at(std::size_t index);
        std::size_t index() const;
        State state() const;
    };

    void count_moves(std::size_t index);
    void tell_predecessors(const Spot& spot);
    void tell(const Spot& predecessor);

    const Tactics& tactics_;
    std::vector<std::uint8_t> plies_;
    std::vector<std::uint8_t>
        open_moves_;  ///< Not yet known to lose. 0 for a position that is settled, or cannot arise.
    int round_ = 0;   ///< Looks at the positions of so many plies; the first counts the moves.
    std::size_t next_ = 0;
    bool found_more_ = true;
};

}  // namespace onitama::engine
