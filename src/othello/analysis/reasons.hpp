#pragma once

#include <span>

#include "extras/analysis/coach.hpp"
#include "othello/analysis/patterns.hpp"

/// Why one move is worse than another, in what a beginner can see on the board.
namespace othello::coach {

/// Something that is so along the played move's line, and not along the better one's.
struct Reason {
    enum class Kind {
        BesideCorner,  ///< The move touches the corner `square`, which falls after `plies`.
        OpensCorner,   ///< The opponent replies at `square`, which the better move keeps closed.
        LosesCorner,   ///< The opponent gets `square` within `plies`, and otherwise does not.
        MissesCorner,  ///< The better move is a corner, which the mover then does not get soon.
        WinsCorner,    ///< The mover gets `square` within `plies` of the better line, and otherwise
                       ///< does not.

        Wedge,           ///< The opponent plays `square`, between the mover's `squares`.
        EdgeTaken,       ///< The reply at `square` flips the `squares` along an edge.
        EdgeMissed,      ///< The better move flips them.
        UnbalancedEdge,  ///< The mover is left with the five `squares`.
        LosesEdge,       ///< The counts are the opponent's discs on the `squares` after `plies`.

        WipedOut,       ///< The mover has no disc left after `plies`.
        MustPass,       ///< The mover has to pass after `plies`.
        SparesPass,     ///< The better move leaves the opponent no reply.
        SparesSqueeze,  ///< The better move leaves the opponent only the `squares`.
        FewSafeMoves,   ///< The mover's are the `squares` after `plies`, and otherwise so many.
        FewerMoves,    ///< After the reply the mover lacks the `squares`. The counts are its moves.
        FlipsTooMany,  ///< The counts are the flips.
        OpensWall,     ///< It flips the `squares` on the outside. The counts are the replies.
        FreesOpponent,  ///< The `squares` are replies that only this move allows.
        MissesQuiet,    ///< It flips the `squares` on the outside, and the better move flips none.

        LosesSquare,   ///< The opponent takes `square`, which the mover plays in the better line.
        OpensSquare,   ///< The reply at `square` is not legal after the better move. The count is 1
                       ///< if it was before.
        SpendsSpare,   ///< Only the mover can play the move, and does later in the better line.
        SpoilsSquare,  ///< It flips the `squares`, without which the mover cannot play `square`.
        LosesAccess,   ///< After the reply at `square`, the better move is no longer legal.
        QuietReply,    ///< The counts are what the reply at `square` flips on the outside.

        LosesRegion,  ///< The opponent fills the last of the `squares`, and otherwise the mover.
        LosesDiscs,   ///< The opponent's move at `square` flips the `squares` for good.
        MissesDiscs,  ///< The mover's move at `square` in the better line flips them for good.
    };

    Kind kind;
    int discs;          ///< Roughly what it costs, to choose among reasons by.
    std::size_t plies;  ///< So many moves of a line show it.
    Square square;      ///< The played move, if the kind names no other.
    SquareSet squares;
    int count = 0;
    int better_count = 0;
};

/// All that hold, the costliest first. The lines begin with the two moves, have no passes, and go
/// to the end of the game. Unless they are `exact`, no reason rests on how they end.
std::vector<Reason> find_reasons(const Position& position, std::span<const Square> played,
                                 std::span<const Square> better, bool exact);

std::string in_words(const Reason& reason, Color mover, Square played, Square better);
analysis::Topic topic_of(Reason::Kind kind);

}  // namespace othello::coach
