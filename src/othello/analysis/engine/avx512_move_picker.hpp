#pragma once

#include "othello/analysis/engine/move_picker.hpp"
#include "othello/rules/avx512_kernel.hpp"

namespace othello::engine {

/// Makes all the moves at once, one in each lane.
template <>
[[OTHELLO_AVX512]] inline void MovePicker<Avx512Kernel>::generate(Sides sides, Bits moves, Bits odd,
                                                                  Bits table_move) {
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
    cost = move == table_move ? Eight{} + Bits(table_move_cost) : cost;
    const auto count = static_cast<std::int16_t>(std::popcount(moves));
    costs_ = places < count ? __builtin_convertvector(cost, Costs) * capacity + places : INT16_MAX;
}

}  // namespace othello::engine
