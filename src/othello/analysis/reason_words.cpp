#include <algorithm>

#include "othello/analysis/reasons.hpp"
#include "othello/view/words.hpp"
#include "support/base/translate.hpp"

namespace othello::coach {
namespace sentences {

using enum Reason::Kind;

/// The lessons that teach about mistakes, by their numbers.
enum Lesson {
    Corners = 4,
    BesideCorners,
    Mobility,
    FewDiscs,
    SharedSquares,
    Edges,
    Wedges,
    Parity,
    Counting
};

/// The condition under which a sentence is used for a reason.
enum Condition { Always, AtOnce, CountIsZero, OnBetterSquare };

struct Sentence {
    Reason::Kind kind;
    Lesson lesson;
    const char* text;
    Condition condition = Always;
};

/// Only marks a message for the catalogue. `in_words` translates the one that it picks.
constexpr const char* tr(const char* message) { return message; }

/// The sentences for all reasons. The first sentence that applies is used.
constexpr auto all = std::to_array<Sentence>({
    {BesideCorner, BesideCorners,
     tr("{move} is beside the empty corner {square}, and {foe} takes that corner at once."),
     AtOnce},
    {BesideCorner, BesideCorners,
     tr("{move} is beside the empty corner {square}, and hands it to {foe}, who takes it {later} "
        "moves later in this line.")},
    {OpensCorner, Corners,
     tr("{move} gives {foe} the corner {square}, and a corner never flips back. After {better}, "
        "{foe} cannot play there yet.")},
    {LosesCorner, Corners,
     tr("{move} lets {foe} take the corner {square}, at the end of this line. Had {mover} played "
        "{better}, {foe} would not have that corner by then.")},
    {MissesCorner, Corners,
     tr("{move} passes up the corner {better}, which could never have been flipped back.")},
    {WinsCorner, Corners,
     tr("{move} misses the way to a corner. Had {mover} played {better}, it would take the corner "
        "{square}, as this line shows.")},
    {Wedge, Wedges,
     tr("{move} leaves a gap at {square}, and {foe} wedges in there, between {squares}. No move "
        "along the edge can flip a wedge.")},
    {EdgeTaken, Edges,
     tr("{move} lets {foe} play {square} and flip {squares} on the edge, where discs are hard to "
        "win back. Had {mover} played {better}, {foe} would not play there next.")},
    {EdgeMissed, Edges,
     tr("{move} passes up {edge}, where discs are hard to win back. Had {mover} played {better}, "
        "it would have flipped {squares} along that edge.")},
    {LosesEdge, Edges,
     tr("{move} loses {edge}: at the end of this line, {foe} has {count} of its 8 squares. Had "
        "{mover} played {better}, {foe} would have {better_count}.")},
    {WipedOut, Mobility,
     tr("{move} lets {foe} take the last of {mover}'s discs, with {square}, which ends the game.")},
    {MustPass, Mobility,
     tr("{move} leaves {mover} out of moves: {mover} must pass, and {foe} moves twice. After "
        "{better} that does not happen.")},
    {SparesPass, Mobility,
     tr("{better} would have left {foe} no move, so {mover} would have moved twice. {move} lets "
        "{foe} answer.")},
    {SparesSqueeze, Mobility,
     tr("{better} would have run {foe} short of moves, leaving only {squares}. {move} leaves "
        "{count} to choose from.")},
    {FewSafeMoves, Mobility,
     tr("{move} runs {mover} out of good moves: at the end of this line, each move risks a corner. "
        "Had {mover} played {better}, it would have {better_count} safe moves at the same point."),
     CountIsZero},
    {FewSafeMoves, Mobility,
     tr("{move} runs {mover} short of good moves: at the end of this line, every move but "
        "{squares} risks a corner. Had {mover} played {better}, it would have {better_count} safe "
        "moves at the same point.")},
    {FewerMoves, Mobility,
     tr("{move} leaves {mover} less choice: at the end of this line, {mover} has {count} moves. "
        "Had {mover} played {better}, it would have {better_count} at the same point.")},
    {MoreReplies, Mobility,
     tr("{move} gives {foe} more choice: at the end of this line, {foe} has {count} moves. Had "
        "{mover} played {better}, {foe} would have {better_count} at the same point.")},
    {FlipsTooMany, FewDiscs,
     tr("{move} flips many discs ({squares}), which gives {foe} more to enclose: {foe} now has "
        "{count} moves. Had {mover} played {better}, {foe} would have {better_count}.")},
    {OpensWall, Mobility,
     tr("{move} flips the outer discs {squares}, and so opens new moves: {foe} now has {count}. "
        "Had {mover} played {better}, {foe} would have {better_count}.")},
    {FreesOpponent, Mobility,
     tr("{move} opens {squares} to {foe}, who now has {count} moves. Had {mover} played {better}, "
        "{foe} would have {better_count}.")},
    {MissesQuiet, FewDiscs,
     tr("{move} flips {squares}, beside empty squares that {foe} can use. {better} flips only "
        "inner discs, and leaves {foe} {better_count} moves instead of {count}.")},
    {LosesSquare, SharedSquares,
     tr("{foe} answers {move} by taking {square}, a square that {mover} needed.")},
    {LosesRegion, Parity,
     tr("After {move}, {foe} fills the last of the squares {squares}, so {mover} cannot flip back "
        "there.")},
    {LosesDiscs, Counting,
     tr("{move} lets {foe} play {square} and flip {squares} for good: this line ends with those "
        "discs still {foe}'s. Had {mover} played {better}, they would end up {mover}'s.")},
    {MissesDiscs, Counting,
     tr("Had {mover} played {better}, it would have flipped {squares} for good: this line ends "
        "with those discs still {mover}'s. With {move}, they end up {foe}'s."),
     OnBetterSquare},
    {MissesDiscs, Counting,
     tr("Had {mover} played {better}, it would then play {square} and flip {squares} for good: "
        "this line ends with those discs still {mover}'s. With {move}, they end up {foe}'s.")},
});

}  // namespace sentences

std::string in_words(const Reason& reason, Color mover, Square played, Square better) {
    using text::tr;
    const auto [kind, discs, plies, square, squares, count, better_count] = reason;
    const std::array holds{true, plies == 2, count == 0, square == better};  // By Condition.
    const auto sentence = std::ranges::find_if(sentences::all, [&](const auto& one) {
        return one.kind == reason.kind && holds[one.condition];
    });
    const auto who = color_name(mover);
    const auto foe = color_name(opponent(mover));
    const auto edge = square.row() == 0      ? tr("the top edge")
                      : square.row() == 7    ? tr("the bottom edge")
                      : square.column() == 0 ? tr("the left edge")
                                             : tr("the right edge");
    return tr(sentence->text, fmt::arg("move", to_string(played)),
              fmt::arg("better", to_string(better)), fmt::arg("mover", who), fmt::arg("foe", foe),
              fmt::arg("square", to_string(square)),
              fmt::arg("squares", view::words::squares(squares)), fmt::arg("count", count),
              fmt::arg("better_count", better_count), fmt::arg("later", plies - 1),
              fmt::arg("edge", edge));
}

analysis::Topic topic_of(Reason::Kind kind) {
    using text::tr;
    const std::array by_lesson{
        tr("corners given away"),        tr("moves beside an empty corner"),
        tr("running short of moves"),    tr("flipping too much too early"),
        tr("letting a key square go"),   tr("edges given away"),
        tr("gaps left for a wedge"),     tr("losing the last move in a pocket"),
        tr("miscounting the last moves")};
    const int lesson = std::ranges::find(sentences::all, kind, &sentences::Sentence::kind)->lesson;
    return {by_lesson[lesson - sentences::Corners], lesson};
}

}  // namespace othello::coach
