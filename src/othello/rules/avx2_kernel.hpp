#pragma once

#include <immintrin.h>

#include "othello/rules/portable_kernel.hpp"

#define OTHELLO_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")

namespace othello {

/// PortableKernel's functions in AVX2, with the four lines through a square in one register. Only
/// functions marked OTHELLO_AVX2 use these instructions, so the rest runs on any x86-64.
struct Avx2Kernel {
    static bool available() {
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    }

    template <auto Function, class... Arguments>
    [[OTHELLO_AVX2, gnu::flatten, gnu::noinline]] static auto call(Arguments... arguments) {
        return std::invoke(Function, arguments...);
    }

    [[OTHELLO_AVX2]] static Bits moves(Sides sides) {
        const Lanes own = Lanes{} + sides.own;
        const Lanes other =
            Lanes{inner_columns, inner_columns, ~Bits{}, inner_columns} & sides.other;
        Lanes up = other & (own << steps);
        Lanes down = other & (own >> steps);
        up |= other & (up << steps);
        down |= other & (down >> steps);
        // From here, pairs of discs lengthen a run by two squares at a time.
        const Lanes pairs = other & (other << steps);
        for (int round = 0; round < 2; ++round) {
            up |= pairs & (up << (steps + steps));
            down |= (pairs >> steps) & (down >> (steps + steps));
        }
        return merge((up << steps) | (down >> steps)) & sides.empties();
    }

    [[OTHELLO_AVX2]] static Bits flips(Sides sides, Square square) {
        const Lanes up = load(rays[square.index()].up);
        const Lanes stops = up & ~sides.other;
        const Lanes anchor = stops & -stops & sides.own;
        const Lanes flipped_up = up & (anchor - 1) & ~Lanes(anchor == 0);

        // There is no highest-bit instruction here, so each stop is smeared over all beyond it. The
        // nearest stop is ours if our discs make the larger number.
        const Lanes down = load(rays[square.index()].down);
        Lanes beyond = down & ~sides.other;
        const Lanes own = down & sides.own;
        const auto anchored = Lanes(SignedLanes(own) > SignedLanes(beyond ^ own));
        beyond |= beyond >> steps;
        beyond |= beyond >> (steps * 2);
        beyond |= beyond >> (steps * 4);
        return merge(flipped_up | (down & ~beyond & anchored));
    }

    /// Counts the last move's flips. Each line through the square is looked up as a byte.
    [[OTHELLO_AVX2]] static int last_flips(Bits own, Square square) {
        const Rays& lines = rays[square.index()];
        const auto& by_column = flips_in_line[square.column()];
        const auto diagonal = [&](int line) {
            return (own & (lines.up[line] | lines.down[line])) * 0x0101010101010101 >> 56;
        };
        const Bits column =
            (own >> square.column() & 0x0101010101010101) * 0x0102040810204080 >> 56;
        return by_column[own >> (square.index() & 56) & 0xff] + by_column[diagonal(1)] +
               by_column[diagonal(3)] + flips_in_line[square.row()][column];
    }

protected:
    /// How many discs flip in a full line, by the move's place in it and the mover's discs.
    static constexpr auto flips_in_line = [] {
        std::array<std::array<std::uint8_t, 256>, board_size> table{};
        for (unsigned i = 0; i < board_size * 256; ++i) {
            const unsigned place = i / 256, above = i % 256 >> place >> 1,
                           below = i % 256 % (1U << place);
            table[place][i % 256] =
                (above ? std::countr_zero(above) : 0) + (below ? place - std::bit_width(below) : 0);
        }
        return table;
    }();

    using Lanes [[gnu::vector_size(32)]] = Bits;
    using SignedLanes [[gnu::vector_size(32)]] = std::int64_t;

    static constexpr Lanes steps{1, 7, 8, 9};

    [[OTHELLO_AVX2]] static Lanes load(const std::array<Bits, 4>& lines) {
        return Lanes(_mm256_load_si256(reinterpret_cast<const __m256i*>(lines.data())));
    }

    [[OTHELLO_AVX2]] static Bits merge(Lanes lanes) {
        const auto halves =
            _mm256_castsi256_si128(__m256i(lanes)) | _mm256_extracti128_si256(__m256i(lanes), 1);
        return _mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves));
    }
};

}  // namespace othello
