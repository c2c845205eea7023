#include "othello/coach/reasons.hpp"

#include <map>

#include "othello/engine/levels.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

using namespace othello;

namespace {

/// A line replayed by the oracle: the board after each move, and who made it.
struct Replay {
    std::vector<Board> boards;
    std::vector<Color> movers;

    Replay(Position position, const std::vector<Square>& line) : boards{position.board} {
        for (const Square move : line) {
            if (support::oracle_moves(position).empty())
                position.to_move = opponent(position.to_move);
            position.board.place(
                SquareSet(support::oracle_flips(position, move).bits() | move.bit()),
                position.to_move);
            boards.push_back(position.board);
            movers.push_back(std::exchange(position.to_move, opponent(position.to_move)));
        }
    }

    SquareSet moves_of(Color color, std::size_t plies) const {
        return support::oracle_moves({boards[plies], color});
    }
    bool has(Color color, Square square, std::size_t plies) const {
        return boards[plies].at(square) == cell_of(color);
    }

    int safe_moves(Color color, std::size_t plies) const {
        const Color foe = opponent(color);
        return static_cast<int>(std::ranges::count_if(moves_of(color, plies), [&](Square move) {
            const Replay after({boards[plies], color}, {move});
            return std::ranges::none_of(
                std::to_array<std::pair<int, int>>({{0, 9}, {7, 14}, {56, 49}, {63, 54}}),
                [&](auto corner) {
                    const Square square(corner.first);
                    return (move.index() == corner.second &&
                            boards[plies].at(square) == Cell::Empty) ||
                           (after.moves_of(foe, 1).contains(square) &&
                            !moves_of(foe, plies).contains(square));
                });
        }));
    }

    int on_edge(Color color, Square middle, std::size_t plies) const {
        return static_cast<int>(
            std::ranges::count_if(boards[plies].discs(color), [&](Square square) {
                return middle.row() % 7 == 0 ? square.row() == middle.row()
                                             : square.column() == middle.column();
            }));
    }

    Color last_in(SquareSet region) const {
        std::size_t plies = 1;
        while ((boards.at(plies).empties().bits() & region.bits()) != 0) ++plies;
        return movers[plies - 1];
    }
};

bool claim_holds(const coach::Reason& reason, const Replay& bad, const Replay& good) {
    using enum coach::Reason::Kind;
    const Color mover = bad.movers[0];
    const Color foe = opponent(mover);
    const auto [kind, plies, square, count, better_count, region] = reason;
    const bool is_corner = square.row() % 7 == 0 && square.column() % 7 == 0;
    switch (kind) {
        case OpensCorner:
            return is_corner && bad.has(foe, square, 2) && !good.moves_of(foe, 1).contains(square);
        case LosesCorner:
            return is_corner && bad.has(foe, square, plies) && !good.has(foe, square, plies);
        case MissesCorner:
            return is_corner && good.has(mover, square, 1) && !bad.has(mover, square, plies);
        case MustPass:
            return bad.movers[plies - 1] == foe && bad.moves_of(mover, plies).empty() &&
                   (good.movers[plies - 1] != foe || !good.moves_of(mover, plies).empty());
        case SparesPass: return good.moves_of(foe, 1).empty() && !bad.moves_of(foe, 1).empty();
        case FewSafeMoves:
            return count == bad.safe_moves(mover, plies) &&
                   better_count == good.safe_moves(mover, plies) && count < better_count;
        case LosesEdge:
            return count == bad.on_edge(foe, square, plies) &&
                   better_count == good.on_edge(foe, square, plies) && count > better_count;
        case LosesRegion: return bad.last_in(region) == foe && good.last_in(region) == mover;
        case FreesOpponent: break;
    }
    return count == bad.moves_of(foe, 1).size() && better_count == good.moves_of(foe, 1).size() &&
           count > better_count;
}

}  // namespace

TEST_CASE("Every kind of reason is found, and holds when its lines are replayed") {
    std::mt19937_64 random(20);
    engine::Engine engine(1, 12);
    std::map<coach::Reason::Kind, int> seen;
    int without = 0;
    for (int round = 0; round < 900; ++round) {
        Position position;
        support::play_randomly(position, random,
                               round % 3 == 0 ? 6 + round % 40 : 8 + round % 4 % 3);
        position = skip_forced_pass(position);
        if (is_over(position)) continue;
        const auto lines =
            engine.search({position, {.depth = 5, .solve_within = 10, .lines = square_count}})
                .lines;
        for (const auto& [moves, value] : std::span(lines).subspan(1)) {
            const auto reason = coach::find_reason(position, moves, lines[0].moves);
            ++(reason ? seen[reason->kind] : without);
            if (!reason) continue;
            INFO(to_string(position)
                 << ": "
                 << coach::in_words(*reason, position.to_move, moves[0], lines[0].moves[0]));
            REQUIRE(claim_holds(*reason, {position, moves}, {position, lines[0].moves}));
        }
    }
    CHECK(seen.size() == 9);
    CHECK(without > 0);
}
