#include "othello/rules/perft.hpp"

#include "othello/rules/portable_kernel.hpp"

namespace othello {
namespace {

std::uint64_t leaves(Sides sides, int depth) {
    const SquareSet moves(PortableKernel::moves(sides));
    if (depth == 1) return moves.empty() ? 1 : moves.size();
    if (moves.empty()) {
        const bool over = PortableKernel::moves(sides.after_pass()) == 0;
        return over ? 1 : leaves(sides.after_pass(), depth - 1);
    }
    std::uint64_t total = 0;
    for (const Square move : moves) {
        total += leaves(sides.after(move, PortableKernel::flips(sides, move)), depth - 1);
    }
    return total;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) {
    return depth <= 0 ? 1 : leaves(Sides::of(position), depth);
}

}  // namespace othello
