#pragma once

#include <array>
#include <utility>

#include "othello/rules/sides.hpp"

namespace othello::engine {

/// The mover's lead when the game ends here. Empty squares go to the winner.
inline int final_margin(Sides sides) {
    const int lead = std::popcount(sides.own) - std::popcount(sides.other);
    const int empties = std::popcount(sides.empties());
    return lead > 0 ? lead + empties : lead < 0 ? lead - empties : 0;
}

/// A move and where it leads. The cheapest is searched first.
struct Child {
    Bits own;
    Bits other;
    int cost;
    std::uint8_t move;

    Sides sides() const { return {own, other}; }
};

template <class Kernel>
class Children {
public:
    Children(Sides sides, Bits moves) {
        for (const Square move : SquareSet(moves)) {
            const Sides next = sides.after(move, Kernel::flips(sides, move));
            *end_++ = {next.own, next.other, 0, static_cast<std::uint8_t>(move.index())};
        }
    }
    Children(const Children&) = delete;
    Children& operator=(const Children&) = delete;

    Child* begin() { return all_.data(); }
    Child* end() { return end_; }

    /// Swaps the cheapest child from `place` onward into `place`. Most nodes need only the first,
    /// so this beats sorting them all.
    const Child& select(Child* place) {
        Child* cheapest = place;
        for (Child* child = place + 1; child < end_; ++child)
            cheapest = child->cost < cheapest->cost ? child : cheapest;
        std::swap(*place, *cheapest);
        return *place;
    }

private:
    std::array<Child, square_count> all_;
    Child* end_ = all_.data();
};

}  // namespace othello::engine
