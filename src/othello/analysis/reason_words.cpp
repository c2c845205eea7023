#include "othello/analysis/reasons.hpp"
#include "othello/view/words.hpp"
#include "support/base/translate.hpp"

namespace othello::coach {
namespace {

using enum Reason::Kind;
using text::tr;
using text::trn;

/// A reason with its names. Each function words the kinds of one group, and is empty for others.
struct Sentence : Reason {
    std::string who;
    std::string foe;
    std::string bad;
    std::string good;
    std::string at = to_string(square);
    std::string all = view::words::squares(squares);

    std::string on_corners() const {
        switch (kind) {
            case BesideCorner:
                return plies == 2 ? tr("{0} is beside the empty corner {1}, and {2} takes that "
                                       "corner at once.",
                                       bad, at, foe)
                                  : tr("{0} is beside the empty corner {1}, and hands it to {2}, "
                                       "who takes it {3} moves later in this line.",
                                       bad, at, foe, plies - 1);
            case OpensCorner:
                return tr(
                    "{0} gives {1} the corner {2}, and a corner never flips back. After {3}, {1} "
                    "cannot play there yet.",
                    bad, foe, at, good);
            case LosesCorner:
                return tr(
                    "{0} lets {1} reach the corner {2}. After {3}, {1} does not get it so soon.",
                    bad, foe, at, good);
            case MissesCorner:
                return tr("{} passes up the corner {}, which could never have been flipped back.",
                          bad, good);
            case WinsCorner:
                return tr(
                    "{0} would have led {1} to the corner {2}. After {3}, {1} does not get it so "
                    "soon.",
                    good, who, at, bad);
            default: return "";
        }
    }

    std::string edge() const {
        if (square.row() % 7 == 0)
            return square.row() == 0 ? tr("the top edge") : tr("the bottom edge");
        return square.column() == 0 ? tr("the left edge") : tr("the right edge");
    }

    std::string on_edges() const {
        switch (kind) {
            case Wedge:
                return tr(
                    "{0} leaves a gap at {1}, and {2} wedges in there, between {3}. No move along "
                    "the edge can flip a wedge.",
                    bad, at, foe, all);
            case EdgeTaken:
                return tr(
                    "{0} lets {1} play {2}, which takes {3} on the edge. After {4}, {1} does not "
                    "get that in so soon.",
                    bad, foe, at, all, good);
            case EdgeMissed:
                return tr(
                    "{0} would have taken {1} on the edge. After {2}, {3} does not get to it in "
                    "time.",
                    good, all, bad, who);
            case UnbalancedEdge:
                return tr(
                    "{0} leaves {1} an unbalanced edge, {2}: if {1} takes the corner beside its "
                    "gap, {3} can wedge in and win the other.",
                    bad, who, all, foe);
            case LosesEdge:
                return tr(
                    "{0} loses {1}: {2} gets {3} of its 8 squares. After {4}, {2} has {5} by then.",
                    bad, edge(), foe, count, good, better_count);
            default: return "";
        }
    }

    std::string on_running_short() const {
        switch (kind) {
            case WipedOut:
                return tr(
                    "{0} lets {1} take the last of {2}'s discs, with {3}, which ends the game.",
                    bad, foe, who, at);
            case MustPass:
                return tr(
                    "{0} leaves {1} out of moves: {1} must pass, and {2} moves twice. After {3} "
                    "that does not happen.",
                    bad, who, foe, good);
            case SparesPass:
                return tr(
                    "{0} would have left {1} no move, so {2} would have moved twice. {3} lets {1} "
                    "answer.",
                    good, foe, who, bad);
            case SparesSqueeze:
                return tr(
                    "{0} would have run {1} short of moves, leaving only {2}. {3} leaves {4} to "
                    "choose from.",
                    good, foe, all, bad, count);
            case FewSafeMoves:
                return count == 0
                           ? tr("{0} soon leaves {1} only moves that risk a corner. After "
                                "{2}, {1} has {3} safe moves then.",
                                bad, who, good, better_count)
                           : tr("{0} soon leaves {1} short of moves: only {2} can be played "
                                "without risking a corner. After {3}, {1} has {4} safe moves then.",
                                bad, who, all, good, better_count);
            case FewerMoves:
                return tr(
                    "{0} and its answer leave {1} {2} moves, and shut it out of {3}. {4} keeps "
                    "{5}.",
                    bad, who, count, all, good, better_count);
            default: return "";
        }
    }

    std::string on_flips() const {
        switch (kind) {
            case FlipsTooMany:
                return tr(
                    "{0} flips {1} discs ({2}) where {3} flips {4}. Until the last moves, discs on "
                    "the outside only give {5} something to enclose.",
                    bad, count, all, good, better_count, foe);
            case OpensWall:
                return tr(
                    "{0} breaks through {1}'s wall at {2}, which gives {1} {3} moves to choose "
                    "from. {4} leaves {5}.",
                    bad, foe, all, count, good, better_count);
            case FreesOpponent:
                return tr(
                    "{0} opens {1} to {2}, who then has {3} moves to choose from. {4} leaves {5}.",
                    bad, all, foe, count, good, better_count);
            case MissesQuiet:
                return tr(
                    "{0} flips {1} on the outside, where {2} can get at it. {3} was a quiet move: "
                    "it flips only inner discs.",
                    bad, all, foe, good);
            default: return "";
        }
    }

    std::string on_squares() const {
        switch (kind) {
            case LosesSquare:
                return at == good ? tr("{0} lets {1} take {2}, the square that {3} needed. Both "
                                       "sides wanted it.",
                                       bad, foe, at, who)
                                  : tr("{0} lets {1} take {2}, a square that {3} needed. After "
                                       "{4}, {3} gets it next.",
                                       bad, foe, at, who, good);
            case SpendsSpare:
                return tr(
                    "{0} uses up a square that {1} needed later. {2} cannot play there yet, so "
                    "after {3} it is still in hand.",
                    bad, who, foe, good);
            case SpoilsSquare:
                return tr(
                    "{0} flips {1}, and with that {2} loses its own move at {3}, a square that it "
                    "needed.",
                    bad, all, who, at);
            default: return "";
        }
    }

    std::string on_replies() const {
        switch (kind) {
            case OpensSquare:
                if (count > 0)
                    return tr(
                        "{0} would have shut {1} out of {2}, its best reply. {3} leaves it open.",
                        good, foe, at, bad);
                return tr(
                    "{0} lets {1} in at {2}, which is {1}'s best reply. After {3}, {1} cannot play "
                    "there.",
                    bad, foe, at, good);
            case LosesAccess:
                return tr(
                    "After {0}, {1} answers {2}, and then {3} can no longer play {4}, the square "
                    "that it needed.",
                    bad, foe, at, who, good);
            case QuietReply:
                return tr(
                    "{0} gives {1} an easy move at {2}. After {3}, that reply would flip more on "
                    "the outside, and so cost {1} more.",
                    bad, foe, at, good);
            default: return "";
        }
    }

    std::string otherwise(const std::string& move, const std::string& owner) const {
        return " " + trn("After {1}, that disc ends up {2}'s.",
                         "After {1}, those discs end up {2}'s.", squares.size(), move, owner);
    }

    std::string on_the_ending() const {
        switch (kind) {
            case LosesRegion:
                return tr(
                    "{0} gives {1} the last move in the pocket {2}, and no move there can answer "
                    "it. After {3}, {4} has it.",
                    bad, foe, all, good, who);
            case LosesDiscs:
                return tr("{} lets {} play {} and flip {}, which lasts to the end.", bad, foe, at,
                          all) +
                       otherwise(good, who);
            case MissesDiscs:
                return (at == good
                            ? tr("{} would have flipped {}, which lasts to the end.", good, all)
                            : tr("After {}, {} could play {} and flip {}, which lasts to the end.",
                                 good, who, at, all)) +
                       otherwise(bad, foe);
            default: return "";
        }
    }
};

}  // namespace

std::string in_words(const Reason& reason, Color mover, Square played, Square better) {
    const Sentence words{reason, view::words::color(mover), view::words::color(opponent(mover)),
                         to_string(played), to_string(better)};
    return words.on_corners() + words.on_edges() + words.on_running_short() + words.on_flips() +
           words.on_squares() + words.on_replies() + words.on_the_ending();
}

analysis::Topic topic_of(Reason::Kind kind) {
    switch (kind) {
        case OpensCorner:
        case LosesCorner:
        case MissesCorner:
        case WinsCorner: return {tr("corners given away"), 4};
        case BesideCorner: return {tr("moves beside an empty corner"), 5};
        case WipedOut:
        case MustPass:
        case SparesPass:
        case SparesSqueeze:
        case FewSafeMoves:
        case FewerMoves:
        case OpensWall:
        case FreesOpponent: return {tr("keeping your moves"), 6};
        case FlipsTooMany:
        case MissesQuiet:
        case QuietReply: return {tr("flipping too much too early"), 7};
        case LosesSquare:
        case OpensSquare:
        case SpendsSpare:
        case SpoilsSquare:
        case LosesAccess: return {tr("squares that both sides want"), 8};
        case EdgeTaken:
        case EdgeMissed:
        case UnbalancedEdge:
        case LosesEdge: return {tr("safe and unsafe edges"), 9};
        case Wedge: return {tr("gaps left for a wedge"), 10};
        case LosesRegion: return {tr("the last move in a pocket"), 11};
        case LosesDiscs:
        case MissesDiscs: break;
    }
    return {tr("counting the last moves"), 12};
}

}  // namespace othello::coach
