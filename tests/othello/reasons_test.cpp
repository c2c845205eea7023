#include "othello/analysis/reasons.hpp"

#include <fnmatch.h>

#include <map>
#include <set>

#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "othello/analysis/engine/levels.hpp"
#include "othello/view/view.hpp"
#include "othello/view/words.hpp"

using namespace othello;

namespace {

bool touch(Square one, Square other) {
    return std::max(std::abs(one.row() - other.row()), std::abs(one.column() - other.column())) ==
           1;
}

/// A line replayed by the oracle: the board after each move, and who made it.
struct Replay {
    std::vector<Board> boards;
    std::vector<Color> movers;
    Square first;

    Replay(Position position, const std::vector<Square>& line)
        : boards{position.board}, first(line[0]) {
        for (const Square move : line) {
            if (harness::oracle_moves(position).empty())
                position.to_move = opponent(position.to_move);
            position.board.place(
                SquareSet(harness::oracle_flips(position, move).bits() | move.bit()),
                position.to_move);
            boards.push_back(position.board);
            movers.push_back(std::exchange(position.to_move, opponent(position.to_move)));
        }
    }

    SquareSet moves_of(Color color, std::size_t plies) const {
        return harness::oracle_moves({boards[plies], color});
    }
    bool has(Color color, Square square, std::size_t plies) const {
        return boards[std::min(plies, movers.size())].at(square) == cell_of(color);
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

    int count_of(Color color, SquareSet squares, std::size_t plies) const {
        return static_cast<int>(std::ranges::count_if(
            squares, [&](Square square) { return has(color, square, plies); }));
    }

    /// Whether `color` plays there within so many moves.
    bool plays(Color color, Square square, std::size_t plies) const {
        for (std::size_t ply = 1; ply <= std::min(plies, movers.size()); ++ply) {
            if (boards[ply].at(square) != Cell::Empty)
                return movers[ply - 1] == color && boards[0].at(square) == Cell::Empty;
        }
        return false;
    }

    /// What this move of the line flips; and of that, what touches an empty square.
    SquareSet flipped(std::size_t ply) const {
        return SquareSet(boards[ply].discs(movers[ply - 1]).bits() &
                         boards[ply - 1].discs(opponent(movers[ply - 1])).bits());
    }
    int outside(std::size_t ply) const {
        return static_cast<int>(std::ranges::count_if(flipped(ply), [&](Square disc) {
            return std::ranges::any_of(boards[ply].empties(),
                                       [&](Square empty) { return touch(disc, empty); });
        }));
    }

    bool keeps(Color color, SquareSet squares, std::size_t from) const {
        for (std::size_t ply = from; ply < boards.size(); ++ply) {
            if (count_of(color, squares, ply) != squares.size()) return false;
        }
        return true;
    }

    Color last_in(SquareSet region) const {
        std::size_t plies = 1;
        while ((boards.at(plies).empties().bits() & region.bits()) != 0) ++plies;
        return movers[plies - 1];
    }
};

// NOLINTNEXTLINE(readability-function-size): one switch, so that the compiler sees a missing kind.
bool claim_holds(const coach::Reason& reason, const Replay& bad, const Replay& good) {
    using enum coach::Reason::Kind;
    const Color mover = bad.movers[0];
    const Color foe = opponent(mover);
    const auto [kind, discs, plies, square, squares, count, better_count] = reason;
    const bool is_corner = square.row() % 7 == 0 && square.column() % 7 == 0;
    const bool counts_replies = count == bad.moves_of(foe, 1).size() &&
                                better_count == good.moves_of(foe, 1).size() &&
                                count > better_count;
    const auto all_are = [&, all = squares](auto test) {
        return !all.empty() && std::ranges::all_of(all, test);
    };
    switch (kind) {
        case BesideCorner:
            return is_corner && touch(bad.first, square) && !touch(good.first, square) &&
                   bad.plays(foe, square, plies) && !bad.plays(foe, square, plies - 1);
        case OpensCorner:
            return is_corner && bad.plays(foe, square, 2) &&
                   !good.moves_of(foe, 1).contains(square);
        case LosesCorner:
            return is_corner && bad.plays(foe, square, plies) && !good.plays(foe, square, 10);
        case MissesCorner:
        case WinsCorner:
            return is_corner && good.plays(mover, square, plies) && !bad.plays(mover, square, 10);
        case Wedge:
            return bad.plays(foe, square, plies) && !good.plays(foe, square, 8) &&
                   bad.count_of(mover, squares, plies) == 2 &&
                   all_are([gap = square](Square side) { return touch(side, gap); });
        case EdgeTaken:
            return bad.plays(foe, square, 2) && !good.plays(foe, square, 4) &&
                   all_are([&](Square disc) { return bad.flipped(2).contains(disc); });
        case EdgeMissed:
            return !bad.plays(mover, good.first, 3) &&
                   all_are([&](Square disc) { return good.flipped(1).contains(disc); });
        case SparesSqueeze: return counts_replies && squares == good.moves_of(foe, 1);
        case LosesEdge:
            return count == bad.count_of(foe, squares, plies) &&
                   better_count == good.count_of(foe, squares, plies) && count > better_count;
        case WipedOut:
            return bad.boards[plies].count(mover) == 0 && good.boards.back().count(mover) > 0;
        case MustPass:
            return bad.moves_of(mover, plies - 1).empty() && bad.movers[plies - 2] == foe &&
                   bad.movers[plies - 1] == foe;
        case SparesPass: return good.moves_of(foe, 1).empty() && !bad.moves_of(foe, 1).empty();
        case FewSafeMoves:
            return count == bad.safe_moves(mover, plies) &&
                   better_count == good.safe_moves(mover, plies) && count < better_count;
        case FewerMoves:
            return squares == bad.moves_of(mover, plies) && count == squares.size() &&
                   better_count == good.moves_of(mover, plies).size() && count < better_count;
        case MoreReplies:
            return squares == bad.moves_of(foe, plies) && count == squares.size() &&
                   better_count == good.moves_of(foe, plies).size() && count > better_count;
        case FlipsTooMany:
            return counts_replies && squares == bad.flipped(1) &&
                   squares.size() > good.flipped(1).size();
        case OpensWall:
            return counts_replies && squares.size() == bad.outside(1) &&
                   bad.outside(1) > good.outside(1);
        case FreesOpponent:
            return counts_replies && all_are([&](Square reply) {
                       return bad.moves_of(foe, 1).contains(reply) &&
                              !good.moves_of(foe, 1).contains(reply);
                   });
        case MissesQuiet:
            return counts_replies && squares.size() == bad.outside(1) && !squares.empty() &&
                   good.outside(1) == 0;
        case LosesSquare: return bad.plays(foe, square, plies) && good.plays(mover, square, 3);
        case LosesRegion: return bad.last_in(squares) == foe && good.last_in(squares) == mover;
        case LosesDiscs:
            return bad.plays(foe, square, plies) && bad.keeps(foe, squares, plies) &&
                   good.keeps(mover, squares, good.movers.size());
        case MissesDiscs: break;
    }
    return good.plays(mover, square, plies) && good.keeps(mover, squares, plies) &&
           bad.keeps(foe, squares, bad.movers.size());
}

/// What the sentence for each kind must say, of the facts that `claim_holds` checks. The values are
/// 0 the move, 1 the better move, 2 the mover, 3 the opponent, 4 the square, 5 the squares, 6 and 7
/// the counts, 8 when the corner falls and 9 the edge. A * stands for any words, and one of a
/// kind's patterns must fit.
auto claims() {
    using enum coach::Reason::Kind;
    return std::multimap<coach::Reason::Kind, std::string_view>{
        {BesideCorner, "{0} is beside the empty corner {4}*{3}*{8}"},
        {OpensCorner, "{0} gives {3} the corner {4}*After {1}, {3} cannot"},
        {LosesCorner, "{0} lets {3} take the corner {4}*Had {2} played {1}, {3} would not"},
        {MissesCorner, "{0} passes up the corner {4}"},
        {WinsCorner, "{0} misses*Had {2} played {1}*corner {4}"},
        {Wedge, "{0} leaves a gap at {4}*{3} wedges*between {5}"},
        {EdgeTaken, "{0} lets {3} play {4} and flip {5}*Had {2} played {1}, {3} would not"},
        {EdgeMissed, "{0} passes up the * edge*Had {2} played {1}*flipped {5}"},
        {LosesEdge, "{0} loses the {9} edge*{3} has {6} *Had {2} played {1}, {3} would have {7}."},
        {WipedOut, "{0} lets {3} take the last of {2}*with {4}"},
        {MustPass, "{0} leaves {2} out of moves*{3} moves twice*After {1}"},
        {SparesPass, "{1} would have left {3} no move*{0} lets {3} answer"},
        {SparesSqueeze, "{1} would have run {3} short*only {5}*{0} leaves {6} "},
        {FewSafeMoves, "{0} runs {2}*{5}*Had {2} played {1}, it would have {7} safe"},
        {FewerMoves,
         "{0} leaves {2} less choice*{2} has {6} moves. Had {2} played {1}, it would have {7} "},
        {MoreReplies,
         "{0} gives {3} more choice*{3} has {6} *Had {2} played {1}, {3} would have {7} "},
        {FlipsTooMany,
         "{0} flips many discs ({5})*{3} now has {6} *Had {2} played {1}, {3} would have {7}."},
        {OpensWall,
         "{0} flips the outer discs {5}*{3} now has {6}. Had {2} played {1}, {3} would have {7}."},
        {FreesOpponent,
         "{0} opens {5} to {3}*has {6} moves*Had {2} played {1}, {3} would have {7}."},
        {MissesQuiet, "{0} flips {5}*{1} flips only inner*{3} {7} moves instead of {6}."},
        {LosesSquare, "{3} answers {0} by taking {4}*{2} needed"},
        {LosesRegion, "After {0}, {3} fills the last of the squares {5}"},
        {LosesDiscs, "{0} lets {3} play {4} and flip {5}*still {3}'s. Had {2} played {1}*up {2}'s"},
        {MissesDiscs, "Had {2} played {1}, it would have flipped {5}*With {0}*up {3}'s"},
        {MissesDiscs, "Had {2} played {1}*play {4} and flip {5}*With {0}*up {3}'s"}};
}

bool says_its_claim(const std::string& words, const coach::Reason& reason, const Replay& bad,
                    const Replay& good) {
    const SquareSet squares = reason.squares;
    const auto when =
        reason.plies == 2 ? "at once" : fmt::format(" {} moves later", reason.plies - 1);
    const auto* edge = squares == coach::edges[0]   ? "top"
                       : squares == coach::edges[1] ? "bottom"
                       : squares == coach::edges[2] ? "left"
                                                    : "right";
    static const auto patterns = claims();
    const auto [first, last] = patterns.equal_range(reason.kind);
    return std::any_of(first, last, [&](const auto& claim) {
        const auto pattern = fmt::format(
            fmt::runtime(claim.second), to_string(bad.first), to_string(good.first),
            to_string(bad.movers[0]), to_string(opponent(bad.movers[0])), to_string(reason.square),
            view::words::squares(reason.squares), reason.count, reason.better_count, when, edge);
        return fnmatch((pattern + "*").c_str(), words.c_str(), 0) == 0;
    });
}

std::vector<Square> to_the_end(Position position, std::vector<Square> line,
                               std::mt19937_64& random) {
    for (const Square move : line) position = skip_forced_pass(play(position, move));
    std::ranges::copy(harness::play_randomly(position, random), std::back_inserter(line));
    return line;
}

}  // namespace

TEST_CASE("Every kind of reason is found, and holds when its lines are replayed") {
    std::mt19937_64 random(20);
    engine::Engine engine(1, 12);
    std::set<coach::Reason::Kind> seen;
    // Random play seldom comes near a wipe-out or a squeeze.
    const std::array rare{std::string_view(harness::wipe_out).substr(0, 14),
                          std::string_view("d3c3e6f6b3b2g6e7a1c4d8e8c5h6")};
    for (int round = 0; round < 600; ++round) {
        Position position;
        harness::play_randomly(position, random, round % 3 != 0 ? 11 + round % 40 : 8 + round % 2);
        if (round < std::ssize(rare))
            position = view::Game{}.after(Othello::parse({}, rare[round])).state();
        position = skip_forced_pass(position);
        if (is_over(position)) continue;
        const auto lines =
            engine.search({position, {.depth = 4, .solve_within = 10, .lines = square_count}})
                .lines;
        const auto better = to_the_end(position, lines[0].moves, random);
        const Replay good(position, better);
        for (const auto& [moves, value] : std::span(lines).subspan(1)) {
            const auto played = to_the_end(position, moves, random);
            const Replay bad(position, played);
            const auto reasons = coach::find_reasons(position, played, better, value.exact);
            REQUIRE(std::ranges::is_sorted(reasons, std::greater(), &coach::Reason::discs));
            for (const auto& reason : reasons) {
                seen.insert(reason.kind);
                const auto words = coach::in_words(reason, position.to_move, played[0], better[0]);
                INFO(to_string(position) << ": " << words);
                REQUIRE(claim_holds(reason, bad, good));
                REQUIRE(says_its_claim(words, reason, bad, good));
            }
        }
    }
    for (int kind = 0; kind <= static_cast<int>(coach::Reason::Kind::MissesDiscs); ++kind) {
        INFO(kind);
        CHECK(seen.contains(static_cast<coach::Reason::Kind>(kind)));
    }
}

TEST_CASE("A move beside an empty corner names that corner, however long it takes to fall") {
    const auto answer =
        harness::run({harness::othello_binary, "--moves", "f5f6c4c3e6d6b2"}, "study\nwhy\n").out;
    CHECK_THAT(answer, has("\nWhy: b2 is beside the empty corner a1") && has("(an estimate)"));
}

TEST_CASE("A forced wipe-out is not called an estimate") {
    const auto answer =
        harness::run({harness::othello_binary, "--moves", "e6f4e3f6g5d6e7f5"}, "study\nwhy\n").out;
    CHECK_THAT(answer, has("The line: f5 c5\n"));
}
