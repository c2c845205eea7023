#include "othello/rules/fast.hpp"

#include "othello/rules/kernel.hpp"

namespace othello {
namespace {

template <class Kernel>
std::uint64_t leaves(Sides sides, int depth);

template <class Kernel>
std::uint64_t leaves_below(Sides sides, int depth) {
    if (depth == 1) return std::max(1, std::popcount(Kernel::moves(sides)));
    return Kernel::template call<leaves<Kernel>>(sides, depth);
}

template <class Kernel>
std::uint64_t leaves(Sides sides, int depth) {
    const SquareSet moves(Kernel::moves(sides));
    if (moves.empty()) {
        const bool over = Kernel::moves(sides.after_pass()) == 0;
        return over ? 1 : leaves_below<Kernel>(sides.after_pass(), depth - 1);
    }
    std::uint64_t total = 0;
    for (const Square move : moves)
        total += leaves_below<Kernel>(sides.after(move, Kernel::flips(sides, move)), depth - 1);
    return total;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 0) return 1;
    return with_kernel(
        [&]<class Kernel>(Kernel) { return leaves_below<Kernel>(Sides::of(position), depth); });
}

SquareSet fast::legal_moves(const Position& position) {
    return SquareSet(with_kernel([&](auto kernel) { return kernel.moves(Sides::of(position)); }));
}

SquareSet fast::flips(const Position& position, Square square) {
    if (!position.board.empties().contains(square)) return {};
    return SquareSet(
        with_kernel([&](auto kernel) { return kernel.flips(Sides::of(position), square); }));
}

Position fast::play(const Position& position, Square square) {
    SquareSet gained = fast::flips(position, square);
    if (gained.empty()) throw IllegalMove(why_illegal(position, square).value(), square);
    gained.insert(square);
    Position next{position.board, opponent(position.to_move)};
    next.board.place(gained, position.to_move);
    return next;
}

Position fast::pass(const Position& position) {
    const Position next = fast::skip_forced_pass(position);
    return next != position ? next : othello::pass(position);  // The plain rule throws the reason.
}

bool fast::is_over(const Position& position) {
    return fast::legal_moves(fast::skip_forced_pass(position)).empty();
}

Position fast::skip_forced_pass(const Position& position) {
    const Position passed{position.board, opponent(position.to_move)};
    return fast::legal_moves(position).empty() && !fast::legal_moves(passed).empty() ? passed
                                                                                     : position;
}

}  // namespace othello
