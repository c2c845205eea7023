#pragma once

#include <span>
#include <string>

#include "othello/rules.hpp"

/// Why one move is worse than another, in what a beginner can see on the board.
namespace othello::coach {

/// Something that is so along the played move's line, and not along the better one's.
struct Reason {
    enum class Kind {
        OpensCorner,   ///< The opponent replies at `square`, which the better move keeps closed.
        LosesCorner,   ///< The opponent gets `square` within `plies`, and otherwise does not.
        MissesCorner,  ///< The better move is a corner, which the mover then does not get within
                       ///< `plies`.
        MustPass,      ///< The mover has to pass after `plies`, and otherwise not by then.
        SparesPass,    ///< The better move leaves the opponent no reply.
        FewSafeMoves,  ///< The counts are the mover's safe moves after `plies`.
        LosesEdge,  ///< They are the opponent's discs after `plies`, on the edge that has `square`.
        LosesRegion,    ///< The opponent fills the last of the `region`, and otherwise the mover
                        ///< does.
        FreesOpponent,  ///< They are the opponent's replies.
    };

    Kind kind;
    std::size_t plies;  ///< So many moves of each line show it.
    Square square{0};
    int count = 0;
    int better_count = 0;
    SquareSet region;
};

/// A move is safe unless it lets the opponent take a corner that they could not take before, or
/// lies diagonally beside an empty corner.
SquareSet safe_moves(const Position& position);

/// The first that holds, in the order of the kinds. The lines begin with the two moves, without
/// passes.
std::optional<Reason> find_reason(const Position& position, std::span<const Square> played,
                                  std::span<const Square> better);

std::string in_words(const Reason& reason, Color mover, Square played, Square better);

}  // namespace othello::coach
