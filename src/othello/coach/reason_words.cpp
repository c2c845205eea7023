#include "base/translate.hpp"
#include "othello/coach/reasons.hpp"
#include "othello/view/words.hpp"

namespace othello::coach {
namespace {

std::string edge_of(Square square) {
    if (square.row() % 7 == 0)
        return square.row() == 0 ? text::tr("the top edge") : text::tr("the bottom edge");
    return square.column() == 0 ? text::tr("the left edge") : text::tr("the right edge");
}

std::string few_safe_moves(const Reason& reason, const std::string& who, const std::string& played,
                           const std::string& better) {
    const auto few = reason.count == 0
                         ? text::tr("no safe move")
                         : text::trn("only {} safe move", "only {} safe moves", reason.count);
    return text::tr(
        "{} soon leaves {} with {} (a safe move puts no corner at risk). After {} there are {}.",
        played, who, few, better, reason.better_count);
}

std::string about_corner(const Reason& reason, const std::string& foe, const std::string& bad,
                         const std::string& good) {
    using text::tr;
    const auto square = to_string(reason.square);
    if (reason.kind == Reason::Kind::OpensCorner)
        return tr(
            "{} gives {} the corner {}, and a corner never flips back. After {}, {} cannot play "
            "there yet.",
            bad, foe, square, good, foe);
    if (reason.kind == Reason::Kind::LosesCorner)
        return tr(
            "{} lets {} reach the corner {}, and a corner never flips back. After {}, {} does not "
            "get it so soon.",
            bad, foe, square, good, foe);
    return tr("{} passes up the corner {}, which could never have been flipped back.", bad, good);
}

}  // namespace

std::string in_words(const Reason& reason, Color mover, Square played, Square better) {
    using enum Reason::Kind;
    using text::tr;
    const auto who = view::words::color(mover);
    const auto foe = view::words::color(opponent(mover));
    const auto bad = to_string(played);
    const auto good = to_string(better);
    switch (reason.kind) {
        case OpensCorner:
        case LosesCorner:
        case MissesCorner: return about_corner(reason, foe, bad, good);
        case MustPass:
            return tr(
                "{} leaves {} out of moves: {} must pass, and {} moves twice. After {} that does "
                "not happen.",
                bad, who, who, foe, good);
        case SparesPass:
            return tr(
                "{} would have left {} no move, so {} would have moved twice. {} lets {} answer.",
                good, foe, who, bad, foe);
        case FewSafeMoves: return few_safe_moves(reason, who, bad, good);
        case LosesEdge:
            return tr("{} loses {}: {} gets {} of its 8 squares. After {}, {} has {} by then.", bad,
                      edge_of(reason.square), foe, reason.count, good, foe, reason.better_count);
        case LosesRegion:
            return tr(
                "{} gives {} the last move in the pocket {}, where nothing can answer it. After "
                "{}, {} has it.",
                bad, foe, view::words::squares(reason.region), good, who);
        case FreesOpponent: break;
    }
    return tr(
        "{} gives {} {} moves to choose from, where {} leaves {}. A player with few moves soon has "
        "only bad ones.",
        bad, foe, reason.count, good, reason.better_count);
}

}  // namespace othello::coach
