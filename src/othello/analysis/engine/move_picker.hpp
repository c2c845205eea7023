#pragma once

#include "othello/analysis/engine/search.hpp"

/// The order of moves near the end of the game, where evaluating them would cost too much.
namespace othello::engine {

inline constexpr Bits corners = 0x8100000000000081;
inline constexpr Bits beside_corners = 0x0042000000004200;

/// Counts the replies, with weights. Fewer replies make a smaller tree, and are usually better too.
inline int weighted_mobility(Bits replies) {
    return std::popcount(replies) + std::popcount(replies & corners);
}

/// A move's cost for ordering. `odd` is the quarters with an odd number of empty squares.
inline int quick_cost(Bits replies, Bits move, Bits odd) {
    const auto is_in = [&](Bits squares) { return static_cast<int>((squares & move) != 0); };
    return 8 * weighted_mobility(replies) - 4 * is_in(odd) - 3 * is_in(corners) +
           2 * is_in(beside_corners);
}

/// Up to eight moves, each with the position and the replies that it leads to.
template <class Kernel>
class MovePicker {
public:
    static constexpr int capacity = 8;

    struct PickedMove {
        Sides sides;
        Bits replies;
        Bits move;
    };

    MovePicker(Sides sides, Bits moves, Bits odd, Bits table_move = 0) {
        generate(sides, moves, odd, table_move);
    }

    /// Picks the next move: the table's move first, and then by `quick_cost`. Each cost has its
    /// move's index in its low bits, so one vector minimum finds the move without a branch.
    PickedMove next() {
        const auto lesser = [](Costs a, Costs b) { return a < b ? a : b; };
        Costs least =
            lesser(costs_, __builtin_shufflevector(costs_, costs_, 4, 5, 6, 7, 0, 1, 2, 3));
        least = lesser(least, __builtin_shufflevector(least, least, 2, 3, 0, 1, 6, 7, 4, 5));
        least = lesser(least, __builtin_shufflevector(least, least, 1, 0, 3, 2, 5, 4, 7, 6));
        costs_ = costs_ == least ? INT16_MAX : costs_;
        const int place = least[0] & (capacity - 1);
        return {{own_[place], other_[place]}, replies_[place], move_[place]};
    }

private:
    using Costs [[gnu::vector_size(16)]] = std::int16_t;
    static constexpr Costs places{0, 1, 2, 3, 4, 5, 6, 7};
    static constexpr int table_move_cost = -100;

    void generate(Sides sides, Bits moves, Bits odd, Bits table_move) {
        costs_ = Costs{} + INT16_MAX;
        std::int16_t place = 0;
        for (const Square move : SquareSet(moves)) {
            const Sides child = sides.after(move, Kernel::flips(sides, move));
            own_[place] = child.own;
            other_[place] = child.other;
            replies_[place] = Kernel::moves(child);
            move_[place] = move.bit();
            const int cost = move.bit() == table_move
                                 ? table_move_cost
                                 : quick_cost(replies_[place], move.bit(), odd);
            costs_ = places == place ? static_cast<std::int16_t>(cost * capacity + place) : costs_;
            ++place;
        }
    }

    alignas(64) std::array<Bits, capacity> own_, other_, replies_, move_;
    Costs costs_;
};

}  // namespace othello::engine
