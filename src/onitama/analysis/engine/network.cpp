#include "onitama/analysis/engine/network.hpp"

asm(".data\n"
    ".balign 64\n"
    ".globl onitama_weights\n"
    "onitama_weights: .incbin \"" WEIGHTS_FILE
    "\"\n"
    ".text");
extern "C" const onitama::engine::Weights onitama_weights asm("onitama_weights");

namespace onitama::engine {

const Weights& built_in_weights() { return onitama_weights; }

Network::Network(const Weights& weights)
    : weights_(weights), sums_(plane_count * parts << part_bits) {
    for (std::size_t index = 0; index < sums_.size(); ++index) {
        const std::size_t squares = index % (1 << part_bits);
        const std::size_t part = index >> part_bits;
        const std::size_t square = part % parts * part_bits + std::countr_zero(squares);
        if (squares == 0 || square >= square_count) continue;
        Units sum{};
        add(sum, sums_[index - (squares & -squares)]);
        add(sum, weights.rows[part / parts * square_count + square]);
        sums_[index] = std::bit_cast<Sum>(sum);
    }
}

}  // namespace onitama::engine
