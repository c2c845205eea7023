#pragma once

#include "othello/rules/avx2_kernel.hpp"

#define OTHELLO_AVX512                                                                  \
    gnu::target(                                                                        \
        "avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512cd,avx512vbmi2," \
        "avx512vpopcntdq")

namespace othello {

/// Avx2Kernel with masks and a highest-bit instruction, and room for eight positions side by side.
struct Avx512Kernel : Avx2Kernel {
    /// Whether this processor can run the kernel. The two extensions tested imply all the others.
    static bool available() {
        return __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq");
    }

    template <auto Function, class... Arguments>
    [[OTHELLO_AVX512, gnu::flatten, gnu::noinline]] static auto call(Arguments... arguments) {
        return std::invoke(Function, arguments...);
    }

    /// Finds the flips: each ray's first square without an opponent's disc must be the mover's.
    [[OTHELLO_AVX512]] static Bits flips(Sides sides, Square square) {
        const Lanes up = load(rays[square.index()].up);
        const Lanes down = load(rays[square.index()].down);
        const Lanes stops = up & ~sides.other;
        const auto zeros = _mm256_lzcnt_epi64(__m256i(down & ~sides.other));
        const auto down_to_stop = Lanes(_mm256_srav_epi64(_mm256_set1_epi64x(INT64_MIN), zeros));
        return merge(anchored(up & (stops ^ (stops - 1)), sides.own) |
                     anchored(down & down_to_stop, sides.own));
    }

    using Eight [[gnu::vector_size(64)]] = Bits;

    /// The flips of eight moves at once. Each lane has a position and a move of its own.
    [[OTHELLO_AVX512]] static Eight flips(Eight own, Eight other, Eight move) {
        return along_lines<true>(move, other, own);
    }
    [[OTHELLO_AVX512]] static Eight moves(Eight own, Eight other) {
        return along_lines<false>(own, other, own) & ~(own | other);
    }
    using Avx2Kernel::moves;

private:
    [[OTHELLO_AVX512]] static Lanes anchored(Lanes reach, Bits own) {
        return (reach & own) != 0 ? reach & ~own : 0;
    }

    /// Follows the runs of `other` that begin beside `from`. Gives those that end at `anchors`, or
    /// else the squares that any run leads to.
    template <bool Anchored>
    [[OTHELLO_AVX512]] static Eight along_lines(Eight from, Eight other, Eight anchors) {
        Eight found{};
#pragma GCC unroll 4
        for (const int step : {1, 7, 8, 9}) {
            const Eight inner = step == 8 ? other : other & inner_columns;
            const Eight pairs = inner & (inner << step);
            Eight up = inner & (from << step);
            Eight down = inner & (from >> step);
            up |= inner & (up << step);
            down |= inner & (down >> step);
            for (int round = 0; round < 2; ++round) {
                up |= pairs & (up << 2 * step);
                down |= (pairs >> step) & (down >> 2 * step);
            }
            if constexpr (Anchored) {
                found = ((up << step) & anchors) != 0 ? found | up : found;
                found = ((down >> step) & anchors) != 0 ? found | down : found;
            } else {
                found |= (up << step) | (down >> step);
            }
        }
        return found;
    }
};

}  // namespace othello
