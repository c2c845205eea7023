#include "othello/coach/reasons.hpp"

#include <algorithm>
#include <vector>

namespace othello::coach {
namespace {

using enum Reason::Kind;
using Found = std::optional<Reason>;

constexpr SquareSet corners(0x8100000000000081);

/// As far as a beginner can follow a line.
constexpr std::size_t horizon = 8;

/// A line, played out. Each position is the one in which a move is chosen, after any pass.
struct Play {
    std::span<const Square> moves;
    std::vector<Position> positions;

    Play(const Position& start, std::span<const Square> line) : moves(line), positions{start} {
        for (const Square move : line)
            positions.push_back(skip_forced_pass(play(positions.back(), move)));
    }

    /// Whether `color` has this square after so many moves. A corner is theirs for good.
    bool holds(Color color, Square square, std::size_t plies) const {
        return positions[plies].board.discs(color).contains(square);
    }

    /// Whether `color` has had to pass by then.
    bool passed(Color color, std::size_t plies) const {
        for (std::size_t ply = 1; ply <= plies; ++ply) {
            if (positions[ply - 1].to_move != color && positions[ply].to_move != color &&
                !is_over(positions[ply]))
                return true;
        }
        return false;
    }
};

/// The empty squares that are joined to `square`, across or diagonally.
SquareSet region_of(const Board& board, Square square) {
    for (std::uint64_t region = square.bit();;) {
        const auto row =
            region | (region & 0x7f7f7f7f7f7f7f7f) << 1 | (region & 0xfefefefefefefefe) >> 1;
        const auto grown = (row | row << 8 | row >> 8) & board.empties().bits();
        if (grown == region) return SquareSet(region);
        region = grown;
    }
}

class Comparison {
public:
    Comparison(const Position& position, std::span<const Square> played,
               std::span<const Square> better)
        : position_(position),
          bad_(position, played),
          good_(position, better),
          mover_(position.to_move),
          foe_(opponent(mover_)),
          both_(std::min(played.size(), better.size())),
          near_(std::min(both_, horizon)) {}

    Found corner() const {
        // An exchange of corners is no simple loss.
        if (corner_lead(bad_, near_) >= corner_lead(good_, near_)) return std::nullopt;
        for (std::size_t plies = 2; plies <= near_; ++plies) {
            const Square square = bad_.moves[plies - 1];
            if (!corners.contains(square) || !bad_.holds(foe_, square, plies) ||
                good_.holds(foe_, square, near_))
                continue;
            const bool closed = !legal_moves(play(position_, good_.moves[0])).contains(square);
            return Reason{plies == 2 && closed ? OpensCorner : LosesCorner, plies, square};
        }
        const Square square = good_.moves[0];
        return corners.contains(square) && !bad_.holds(mover_, square, near_)
                   ? Found({MissesCorner, near_, square})
                   : std::nullopt;
    }

    /// In the last few moves a pass is as likely to help as to hurt.
    Found pass() const {
        if (position_.board.empties().size() < 8) return std::nullopt;
        for (std::size_t plies = 2; plies <= std::min<std::size_t>(near_, 4); ++plies) {
            if (bad_.passed(mover_, plies) && !good_.passed(mover_, near_))
                return Reason{MustPass, plies};
        }
        return good_.passed(foe_, 1) && !bad_.passed(foe_, near_)
                   ? Found({SparesPass, std::min<std::size_t>(near_, 2)})
                   : std::nullopt;
    }

    Found safe_moves_left() const {
        for (std::size_t plies = 2; plies <= std::min<std::size_t>(near_, 6); plies += 2) {
            if (bad_.positions[plies].to_move != mover_ ||
                good_.positions[plies].to_move != mover_ || is_over(bad_.positions[plies]))
                break;
            const int few = safe_moves(bad_.positions[plies]).size();
            const int more = safe_moves(good_.positions[plies]).size();
            if (few <= 3 && more >= few + 3)
                return Reason{FewSafeMoves, plies, Square(0), few, more};
        }
        return std::nullopt;
    }

    Found edge() const {
        const std::size_t plies = is_played_out() && both_ <= 12 ? both_ : near_;
        for (const auto& [edge, middle] : {std::pair(0xffULL, 3),
                                           {0xffULL << 56, 59},
                                           {0x0101010101010101ULL, 24},
                                           {0x8080808080808080ULL, 31}}) {
            const auto count = [&, squares = edge](const Board& board) {
                return std::popcount(board.discs(foe_).bits() & squares);
            };
            const int many = count(bad_.positions[plies].board);
            const int fewer = count(good_.positions[plies].board);
            // Only an edge with a corner is safely won.
            const bool anchored =
                (bad_.positions[plies].board.discs(foe_).bits() & edge & corners.bits()) != 0;
            if (anchored && many >= 6 && fewer <= many - 4 && count(position_.board) < many)
                return Reason{LosesEdge, plies, Square(middle), many, fewer};
        }
        return std::nullopt;
    }

    Found region() const {
        if (!is_played_out()) return std::nullopt;
        for (const Square square : {bad_.moves[0], good_.moves[0]}) {
            const SquareSet squares = region_of(position_.board, square);
            if (squares.size() < 2 || squares.size() > 6) continue;
            const auto lost = last_in(bad_, squares);
            const auto kept = last_in(good_, squares);
            if (lost && kept && bad_.positions[*lost].to_move == foe_ &&
                good_.positions[*kept].to_move == mover_)
                return Reason{.kind = LosesRegion,
                              .plies = std::max(*lost, *kept) + 1,
                              .square = bad_.moves[*lost],
                              .region = squares};
        }
        return std::nullopt;
    }

    Found replies() const {
        const int many = legal_moves(play(position_, bad_.moves[0])).size();
        const int fewer = legal_moves(play(position_, good_.moves[0])).size();
        const bool telling =
            position_.board.empties().size() > 16 && many >= fewer + 3 && 2 * many >= 3 * fewer;
        return telling
                   ? Found({FreesOpponent, std::min<std::size_t>(near_, 2), Square(0), many, fewer})
                   : std::nullopt;
    }

private:
    bool is_played_out() const {
        return is_over(bad_.positions.back()) && is_over(good_.positions.back());
    }

    int corner_lead(const Play& line, std::size_t plies) const {
        const auto count = [&](Color color) {
            return std::popcount(line.positions[plies].board.discs(color).bits() & corners.bits());
        };
        return count(mover_) - count(foe_);
    }

    /// The move that fills the last of the squares, counted from 0.
    static std::optional<std::size_t> last_in(const Play& line, SquareSet squares) {
        for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
            if ((line.positions[ply + 1].board.empties().bits() & squares.bits()) == 0) return ply;
        }
        return std::nullopt;
    }

    Position position_;
    Play bad_;
    Play good_;
    Color mover_;
    Color foe_;
    std::size_t both_;
    std::size_t near_;
};

}  // namespace

SquareSet safe_moves(const Position& position) {
    const auto closed =
        corners.bits() & ~legal_moves({position.board, opponent(position.to_move)}).bits();
    const auto empty = corners.bits() & position.board.empties().bits();
    const auto beside = (empty << 9 | empty << 7 | empty >> 7 | empty >> 9) & 0x0042000000004200;
    SquareSet safe;
    for (const Square move : SquareSet(legal_moves(position).bits() & ~beside)) {
        if ((legal_moves(play(position, move)).bits() & closed) == 0) safe.insert(move);
    }
    return safe;
}

std::optional<Reason> find_reason(const Position& position, std::span<const Square> played,
                                  std::span<const Square> better) {
    const Comparison lines(position, played, better);
    for (const auto look : {&Comparison::corner, &Comparison::pass, &Comparison::safe_moves_left,
                            &Comparison::edge, &Comparison::region, &Comparison::replies}) {
        if (const auto reason = (lines.*look)()) return reason;
    }
    return std::nullopt;
}

}  // namespace othello::coach
