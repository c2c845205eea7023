#pragma once

#include <span>

#include "extras/analysis/coach.hpp"
#include "othello/analysis/patterns.hpp"

/// Why one move is worse than another, in what a beginner can see on the board.
namespace othello::coach {

/// A fact that holds in the played move's line, and not in the better move's.
struct Reason {
    enum class Kind {
        BesideCorner,  ///< The move touches the corner `square`, which falls after `plies`.
        OpensCorner,   ///< The opponent replies at `square`, which the better move keeps closed.
        LosesCorner,   ///< The opponent gets `square` within `plies`, and otherwise does not.
        MissesCorner,  ///< The better move is a corner, which the mover then does not get soon.
        WinsCorner,    ///< The mover gets `square` within `plies` of the better line, and otherwise
                       ///< does not.

        Wedge,       ///< The opponent plays `square`, between the mover's `squares`.
        EdgeTaken,   ///< The reply at `square` flips the `squares` along an edge.
        EdgeMissed,  ///< The better move flips the `squares` along the edge of `square`.
        LosesEdge,   ///< The counts are the opponent's discs on the `squares` after `plies`.

        WipedOut,       ///< The mover has no disc left after `plies`.
        MustPass,       ///< The mover has to pass after `plies`.
        SparesPass,     ///< The better move leaves the opponent no reply.
        SparesSqueeze,  ///< The better move leaves the opponent only the `squares`.
        FewSafeMoves,   ///< After `plies`, the mover's only safe moves are the `squares`.
        FewerMoves,     ///< The counts are the mover's moves after `plies`: the `squares`.
        MoreReplies,    ///< The counts are the opponent's moves after `plies`: the `squares`.
        FlipsTooMany,   ///< The move flips the `squares`, and the better move fewer. Counts:
                        ///< replies.
        OpensWall,      ///< The move flips the outer `squares`. The counts are the replies.
        FreesOpponent,  ///< The `squares` are replies that only this move allows.
        MissesQuiet,  ///< The move flips the frontier discs `squares`. The better move flips none.

        LosesSquare,  ///< The opponent takes `square`, which the mover plays in the better line.

        LosesRegion,  ///< The opponent, not the mover, gets the last move in the `squares`.
        LosesDiscs,   ///< The opponent's move at `square` flips the `squares` for good.
        MissesDiscs,  ///< In the better line, the mover's `square` flips the `squares` for good.
    };

    Kind kind;
    int discs;          ///< The rough cost, by which reasons are ranked.
    std::size_t plies;  ///< How many moves of a line it takes to see the reason.
    Square square;      ///< The played move, if the kind names no other.
    SquareSet squares;
    int count = 0;  ///< In the played line; `better_count` is the same in the better one.
    int better_count = 0;

    /// Whether this is only a cause, which must be followed by what comes of it.
    bool is_cause() const { return kind == Kind::LosesSquare || kind == Kind::LosesRegion; }

    /// Whether the better move's line is the one that shows this reason.
    bool is_in_better_line() const {
        using enum Kind;
        return kind == MissesCorner || kind == WinsCorner || kind == EdgeMissed ||
               kind == SparesSqueeze || kind == SparesPass || kind == MissesDiscs;
    }
};

/// Every reason that holds, the costliest first. The lines begin with the two moves, have no
/// passes, and go to the end of the game. Unless they are `exact`, no reason rests on how they end.
std::vector<Reason> find_reasons(const Position& position, std::span<const Square> played,
                                 std::span<const Square> better, bool exact);

std::string in_words(const Reason& reason, Color mover, Square played, Square better);
analysis::Topic topic_of(Reason::Kind kind);

}  // namespace othello::coach
