#include "othello/analysis/reasons.hpp"

#include <algorithm>

#include "othello/rules/fast.hpp"

namespace othello::coach {
namespace {

using enum Reason::Kind;

/// How many moves of a line a beginner can follow.
constexpr std::size_t horizon = 8;

constexpr std::size_t never = 1000;

/// A line, played out. Each position is the one in which a move is chosen, after any pass.
struct Play {
    std::span<const Square> moves;
    std::vector<Position> positions;

    Play(const Position& start, std::span<const Square> line) : moves(line), positions{start} {
        for (const Square move : line)
            positions.push_back(fast::skip_forced_pass(fast::play(positions.back(), move)));
    }

    /// The discs of `color` after `plies` moves, or at the end of the line if that comes first.
    SquareSet discs(Color color, std::size_t plies) const {
        return positions[std::min(plies, moves.size())].board.discs(color);
    }

    /// The number of the move, counted from 1, with which `color` plays on this square.
    std::size_t when(Color color, Square square) const {
        const std::size_t ply = std::ranges::find(moves, square) - moves.begin();
        return ply < moves.size() && positions[ply].to_move == color ? ply + 1 : never;
    }

    bool is_turn_of(Color color, std::size_t plies) const {
        return plies < moves.size() && positions[plies].to_move == color;
    }

    /// After how many moves `color` first has to pass.
    std::size_t first_pass(Color color) const {
        for (std::size_t ply = 1; ply < moves.size(); ++ply) {
            if (positions[ply - 1].to_move != color && positions[ply].to_move != color) return ply;
        }
        return never;
    }

    /// The discs that `color` flips with this move of the line, and then holds to the end.
    SquareSet flips_for_good(Color color, std::size_t ply) const {
        if (ply > moves.size() || positions[ply - 1].to_move != color) return {};
        SquareSet kept = flips(positions[ply - 1], moves[ply - 1]);
        for (; ply <= moves.size(); ++ply) kept = kept & discs(color, ply);
        return kept;
    }

    /// The move that fills the last of the squares, counted from 1.
    std::size_t last_in(SquareSet squares) const {
        for (std::size_t ply = 1; ply <= moves.size(); ++ply) {
            if ((positions[ply].board.empties() & squares).empty()) return ply;
        }
        return never;
    }
};

class Comparison {
public:
    Comparison(const Position& position, std::span<const Square> played,
               std::span<const Square> better, bool exact)
        : position_(position), bad_(position, played), good_(position, better), exact_(exact) {}

    std::vector<Reason> reasons() && {
        beside_corner();
        lost_corner();
        for (const SquareSet edge : edges) on_edge(edge);
        passes();
        if (empties_ > 12) own_safe_moves();
        if (empties_ > 14) later_moves();
        if (empties_ > 12) opponents_moves();
        needed_squares();
        if (exact_) last_in_region();
        if (exact_) discs_for_good();
        return std::move(found_);
    }

private:
    /// Keeps the reasons sorted by cost. Of two equal ones, the one found first stays first.
    void add(const Reason& reason) {
        const auto place =
            std::ranges::upper_bound(found_, reason.discs, std::greater(), &Reason::discs);
        found_.insert(place, reason);
    }

    /// How many more of `squares` the opponent ends with in the played line than in the better one.
    int swing(SquareSet squares) const {
        return (bad_.discs(foe_, never) & squares).size() -
               (good_.discs(foe_, never) & squares).size();
    }

    /// Whether the played line leaves these discs to the opponent, and the better one to the mover,
    /// as far as a beginner can follow them.
    bool changes_hands(SquareSet squares) const {
        return (squares - (bad_.discs(foe_, horizon) & good_.discs(mover_, horizon))).empty();
    }

    /// The cost of a corner that changes hands after `plies` moves: the discs along its two edges.
    /// A distant corner costs less, since another reason probably explains it.
    int corner_cost(Square corner, std::size_t plies) const {
        SquareSet sides;
        for (const SquareSet edge : edges) sides = edge.contains(corner) ? sides | edge : sides;
        const int worth = exact_ ? std::min(4 + 2 * swing(sides), 18) : 14;
        return plies <= 2 ? worth + 8 : worth - static_cast<int>(std::min(plies, horizon)) + 2;
    }

    void beside_corner() {
        const auto corner = corner_exposed(position_.board, move_, better_);
        if (!corner) return;
        const std::size_t falls = bad_.when(foe_, *corner);
        if (falls == never || legal_moves({position_.board, foe_}).contains(*corner)) return;
        const bool is_diagonal = move_.row() != corner->row() && move_.column() != corner->column();
        // The move is blamed in full only if the corner falls much sooner than after the better
        // one.
        const bool falls_sooner = falls + 4 < good_.when(foe_, *corner);
        const bool is_plain = is_diagonal || falls <= horizon + 2;
        if (falls_sooner && is_plain)
            add({BesideCorner, corner_cost(*corner, falls) + (is_diagonal ? 6 : 2), falls,
                 *corner});
        else if (is_diagonal && empties_ > 20 &&
                 (empties_ > 30 || falls < good_.when(foe_, *corner)))
            add({BesideCorner, 13, falls, *corner});
    }

    void lost_corner() {
        const auto lead = [&](const Play& line) {
            return (line.discs(mover_, horizon) & corners).size() -
                   (line.discs(foe_, horizon) & corners).size();
        };
        // Trading one corner for another does not count as losing one.
        if (lead(bad_) >= lead(good_) || corners.contains(move_)) return;
        for (const Square corner : corners) {
            const std::size_t falls = bad_.when(foe_, corner);
            if (falls > horizon || good_.when(foe_, corner) <= horizon + 2) continue;
            const bool opens = falls == 2 && !legal_moves(after_better_).contains(corner);
            // If the mover plays beside the corner on the way, the lack of other moves is the
            // point.
            const bool is_forced = std::ranges::any_of(
                around(only(corner)) - only(move_),
                [&](Square square) { return bad_.when(mover_, square) < falls; });
            add({opens ? OpensCorner : LosesCorner,
                 corner_cost(corner, falls) - (is_forced ? 6 : 0), falls, corner});
        }
        for (const Square corner : corners) {
            const std::size_t won = good_.when(mover_, corner);
            if (won > horizon || bad_.when(mover_, corner) <= horizon + 2) continue;
            add({won == 1 ? MissesCorner : WinsCorner, corner_cost(corner, won) - 2, won, corner});
        }
    }

    void on_edge(SquareSet edge) {
        const Square middle = *(edge - around(corners)).begin();
        for (const Square gap : edge - corners) {
            const std::size_t plies = bad_.when(foe_, gap);
            const SquareSet sides = (around(only(gap)) & edge) - only(gap);
            const bool is_wedge = plies <= 4 && (sides - bad_.discs(mover_, plies)).empty();
            if (is_wedge && sides.contains(move_) && good_.when(foe_, gap) > horizon)
                add({Wedge, exact_ ? 3 + 2 * swing(edge) : 9, plies, gap, sides});
        }
        if (edge.contains(better_) && bad_.when(mover_, better_) > 3) {
            const SquareSet won = flips(position_, better_) & edge;
            if (!won.empty() && changes_hands(won))
                add({EdgeMissed, 6 + 2 * won.size(), 1, *won.begin(), won});
        }
        for (const Square reply : edge) {
            const SquareSet lost =
                bad_.when(foe_, reply) == 2 ? flips(after_move_, reply) & edge : SquareSet();
            if (!lost.empty() && changes_hands(lost) && good_.when(foe_, reply) > 4)
                add({EdgeTaken, 6 + 2 * lost.size(), 2, reply, lost});
        }
        const std::size_t plies = exact_ && empties_ <= 14 ? never : horizon;
        const SquareSet theirs = edge & bad_.discs(foe_, plies);
        const int fewer = (edge & good_.discs(foe_, plies)).size();
        // The opponent has won an edge only if their discs on it include a corner.
        if (!(theirs & corners).empty() && theirs.size() >= 6 && fewer <= theirs.size() - 4 &&
            swing(edge) > 0 && !(theirs - position_.board.discs(foe_)).empty())
            add({LosesEdge, theirs.size() - fewer + 3, plies, middle, edge, theirs.size(), fewer});
    }

    /// Finds wipe-outs and passes. A pass in the last few moves may help or hurt, so it is ignored.
    void passes() {
        if (bad_.discs(mover_, horizon).empty() && !good_.discs(mover_, never).empty())
            add({WipedOut, square_count, bad_.moves.size(), bad_.moves.back()});
        if (empties_ < 8) return;
        if (bad_.first_pass(mover_) <= 4 && good_.first_pass(mover_) > horizon)
            add({MustPass, 9, bad_.first_pass(mover_) + 1, move_});
        if (good_.first_pass(foe_) == 1 && bad_.first_pass(foe_) > horizon)
            add({SparesPass, good_.discs(foe_, never).empty() ? square_count : 11, 2, move_});
    }

    void own_safe_moves() {
        for (std::size_t plies = 2; plies < horizon - 1; plies += 2) {
            if (!bad_.is_turn_of(mover_, plies) || !good_.is_turn_of(mover_, plies)) return;
            const SquareSet few = safe_moves(bad_.positions[plies]);
            const int more = safe_moves(good_.positions[plies]).size();
            if (few.size() > 3 || more < few.size() + (few.size() <= 1 ? 2 : 3)) continue;
            const int discs = std::min(12, 6 + more - 2 * few.size()) - static_cast<int>(plies) / 2;
            add({FewSafeMoves, discs, plies, move_, few, few.size(), more});
            return;
        }
    }

    /// Compares the choice of moves at each turn of the two lines: the mover's, or the opponent's.
    void later_moves() {
        for (std::size_t plies = 2; plies < horizon; ++plies) {
            const bool is_own = plies % 2 == 0;
            const Color color = is_own ? mover_ : foe_;
            if (!bad_.is_turn_of(color, plies) || !good_.is_turn_of(color, plies)) return;
            const SquareSet moves = legal_moves(bad_.positions[plies]);
            const int otherwise = legal_moves(good_.positions[plies]).size();
            const int harm = is_own ? otherwise - moves.size() : moves.size() - otherwise;
            if (harm < 3 || 3 * harm < std::max(moves.size(), otherwise)) continue;
            // A distant count is hard to tie to the move, so it is the last resort.
            const int discs = plies <= 4 ? std::min(harm, 7) : 0;
            add({is_own ? FewerMoves : MoreReplies, discs - static_cast<int>(plies) / 2, plies,
                 move_, moves, moves.size(), otherwise});
        }
    }

    void opponents_moves() {
        const int many = legal_moves(after_move_).size();
        const int fewer = legal_moves(after_better_).size();
        const SquareSet opened = safe_moves(after_move_) - legal_moves(after_better_) -
                                 legal_moves({position_.board, foe_});
        const int gain = safe_moves(after_move_).size() - safe_moves(after_better_).size();
        const SquareSet outside = outside_flips(position_, move_);
        const int more_outside = outside.size() - outside_flips(position_, better_).size();
        const SquareSet flipped = flips(position_, move_);
        const int better_flips = flips(position_, better_).size();
        const int discs = 2 + std::max(gain, 0) + more_outside;
        if (fewer > 0 && fewer <= 3 && safe_moves(after_better_).size() <= 1 && gain > 0 &&
            many >= fewer + 2)
            add({SparesSqueeze, 7 + gain + more_outside, 2, move_, legal_moves(after_better_), many,
                 fewer});
        if (empties_ > 18 && flipped.size() >= better_flips + 2 && more_outside >= 2 &&
            many >= fewer + 2)
            add({FlipsTooMany, discs, 1, move_, flipped, many, fewer});
        if (more_outside > 0 && more_outside == outside.size() && many >= fewer + 2 &&
            empties_ > 16 && !empty_corner_beside(position_.board, better_))
            add({MissesQuiet, discs + 1, 1, move_, outside, many, fewer});
        if (gain < 2 || many < fewer + 3) return;
        if (more_outside > 0 && outside.size() >= 2)
            add({OpensWall, discs + 1, 1, move_, outside, many, fewer});
        if (!opened.empty()) add({FreesOpponent, 2 + gain, 1, move_, opened, many, fewer});
    }

    void needed_squares() {
        for (std::size_t ply = 1; ply <= std::min<std::size_t>(good_.moves.size(), 3); ++ply) {
            const Square square = good_.moves[ply - 1];
            const std::size_t taken = bad_.when(foe_, square);
            if (good_.when(mover_, square) == ply && taken == 2)
                add({LosesSquare, 16 - 2 * static_cast<int>(ply + taken), taken, square});
        }
    }

    void last_in_region() {
        for (const Square square : {move_, better_}) {
            const SquareSet region = region_of(position_.board, square);
            const std::size_t lost = bad_.last_in(region);
            const std::size_t kept = good_.last_in(region);
            if (region.size() > 4 || lost > 6 || kept == never) continue;
            if (bad_.positions[lost - 1].to_move == foe_ &&
                good_.positions[kept - 1].to_move == mover_)
                add({LosesRegion, 9, lost, bad_.moves[lost - 1], region});
        }
    }

    /// Finds discs that end up the opponent's in the played line, and the mover's in the better
    /// one.
    void discs_for_good() {
        const SquareSet at_stake = bad_.discs(foe_, never) & good_.discs(mover_, never);
        for (std::size_t ply = 1; ply <= 6; ++ply) {
            const int far = static_cast<int>(ply) / 2;
            const SquareSet lost = bad_.flips_for_good(foe_, ply) & at_stake;
            const SquareSet won = good_.flips_for_good(mover_, ply) & at_stake;
            if (lost.size() >= 3)
                add({LosesDiscs, lost.size() - far, ply, bad_.moves[ply - 1], lost});
            if (won.size() >= 3)
                add({MissesDiscs, won.size() - far, ply, good_.moves[ply - 1], won});
        }
    }

    Position position_;
    Play bad_;
    Play good_;
    bool exact_;
    Color mover_ = position_.to_move;
    Color foe_ = opponent(mover_);
    int empties_ = position_.board.empties().size();
    Square move_ = bad_.moves[0];
    Square better_ = good_.moves[0];
    Position after_move_ = play(position_, move_);
    Position after_better_ = play(position_, better_);
    std::vector<Reason> found_;
};

}  // namespace

std::vector<Reason> find_reasons(const Position& position, std::span<const Square> played,
                                 std::span<const Square> better, bool exact) {
    return Comparison(position, played, better, exact).reasons();
}

}  // namespace othello::coach
