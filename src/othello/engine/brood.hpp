#pragma once

#include "othello/engine/search.hpp"
#include "othello/rules/kernel.hpp"

/// The order of moves near the end of the game, where evaluating them would cost too much.
namespace othello::engine {

inline constexpr Bits corners = 0x8100000000000081;
inline constexpr Bits beside_corners = 0x0042000000004200;

/// Fewer replies make a smaller tree, and are usually better too.
inline int weight_of(Bits replies) {
    return std::popcount(replies) + std::popcount(replies & corners);
}

/// `odd` is the quarters of the board with an odd number of empty squares.
inline int quick_cost(Bits replies, Bits move, Bits odd) {
    const auto is_in = [&](Bits squares) { return static_cast<int>((squares & move) != 0); };
    return 8 * weight_of(replies) - 4 * is_in(odd) - 3 * is_in(corners) + 2 * is_in(beside_corners);
}

/// Up to eight moves, each with the position and the replies that it leads to.
template <class Kernel>
class Brood {
public:
    static constexpr int most = 8;

    struct Young {
        Sides sides;
        Bits replies;
        Bits move;
    };

    Brood(Sides sides, Bits moves, Bits odd, Bits favourite = 0) {
        make(sides, moves, odd, favourite);
    }

    /// The favourite first, and then by `quick_cost`. A cost and its place share a word, so that
    /// finding the least takes no branch.
    Young take_next() {
        const auto lesser = [](Costs a, Costs b) { return a < b ? a : b; };
        Costs least =
            lesser(costs_, __builtin_shufflevector(costs_, costs_, 4, 5, 6, 7, 0, 1, 2, 3));
        least = lesser(least, __builtin_shufflevector(least, least, 2, 3, 0, 1, 6, 7, 4, 5));
        least = lesser(least, __builtin_shufflevector(least, least, 1, 0, 3, 2, 5, 4, 7, 6));
        costs_ = costs_ == least ? INT16_MAX : costs_;
        const int place = least[0] & (most - 1);
        return {{own_[place], other_[place]}, replies_[place], move_[place]};
    }

private:
    using Costs [[gnu::vector_size(16)]] = std::int16_t;
    static constexpr Costs places{0, 1, 2, 3, 4, 5, 6, 7};
    static constexpr int favourite_cost = -100;

    void make(Sides sides, Bits moves, Bits odd, Bits favourite) {
        costs_ = Costs{} + INT16_MAX;
        std::int16_t place = 0;
        for (const Square move : SquareSet(moves)) {
            const Sides child = sides.after(move, Kernel::flips(sides, move));
            std::tie(own_[place], other_[place], replies_[place], move_[place]) =
                std::tuple(child.own, child.other, Kernel::moves(child), move.bit());
            const int cost = move.bit() == favourite ? favourite_cost
                                                     : quick_cost(replies_[place], move.bit(), odd);
            costs_ = places == place ? static_cast<std::int16_t>(cost * most + place) : costs_;
            ++place;
        }
    }

    alignas(64) std::array<Bits, most> own_, other_, replies_, move_;
    Costs costs_;
};

#ifdef __x86_64__
/// The same, with all the moves made at once.
template <>
[[OTHELLO_AVX512]] inline void Brood<Avx512Kernel>::make(Sides sides, Bits moves, Bits odd,
                                                         Bits favourite) {
    using Eight = Avx512Kernel::Eight;
    // The bytes 0 to 63.
    constexpr Eight numbers =
        Eight{0, 1, 2, 3, 4, 5, 6, 7} * 0x0808080808080808 + 0x0706050403020100;
    const __m512i listed = _mm512_maskz_compress_epi8(moves, __m512i(numbers));
    const Eight move = (Eight{} + 1) << Eight(_mm512_maskz_cvtepu8_epi64(0xff, __m128i{listed[0]}));
    const Eight flipped = Avx512Kernel::flips(Eight{} + sides.own, Eight{} + sides.other, move);
    const Eight own = flipped ^ sides.other;
    const Eight other = flipped | move | sides.own;
    const Eight replies = Avx512Kernel::moves(own, other);
    std::memcpy(&own_, &own, sizeof own);
    std::memcpy(&other_, &other, sizeof other);
    std::memcpy(&replies_, &replies, sizeof replies);
    std::memcpy(&move_, &move, sizeof move);

    Eight cost = (move & odd) != 0 ? Eight{} - 4 : 0;
    cost = (move & corners) != 0 ? cost - 3 : cost;
    cost = (move & beside_corners) != 0 ? cost + 2 : cost;
    cost += 8 * (Eight(_mm512_popcnt_epi64(__m512i(replies))) +
                 Eight(_mm512_popcnt_epi64(__m512i(replies & corners))));
    cost = move == favourite ? Eight{} + Bits(favourite_cost) : cost;
    const auto count = static_cast<std::int16_t>(std::popcount(moves));
    costs_ = places < count ? __builtin_convertvector(cost, Costs) * most + places : INT16_MAX;
}
#endif

}  // namespace othello::engine
