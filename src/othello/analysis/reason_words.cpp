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
     tr("{move} lets {foe} reach the corner {square}. After {better}, {foe} does not get it so "
        "soon.")},
    {MissesCorner, Corners,
     tr("{move} passes up the corner {better}, which could never have been flipped back.")},
    {WinsCorner, Corners,
     tr("{better} would have led {mover} to the corner {square}. After {move}, {mover} does not "
        "get it so soon.")},
    {Wedge, Wedges,
     tr("{move} leaves a gap at {square}, and {foe} wedges in there, between {squares}. No move "
        "along the edge can flip a wedge.")},
    {EdgeTaken, Edges,
     tr("{move} lets {foe} play {square}, which takes {squares} on the edge. After {better}, {foe} "
        "does not get that in so soon.")},
    {EdgeMissed, Edges,
     tr("{better} would have taken {squares} on the edge. After {move}, {mover} does not get to it "
        "in time.")},
    {UnbalancedEdge, Edges,
     tr("{move} leaves {mover} an unbalanced edge, {squares}: if {mover} takes the corner beside "
        "its gap, {foe} can wedge in and win the other.")},
    {LosesEdge, Edges,
     tr("{move} loses {edge}: {foe} gets {count} of its 8 squares. After {better}, {foe} has "
        "{better_count} by then.")},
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
     tr("{move} soon leaves {mover} only moves that risk a corner. After {better}, {mover} has "
        "{better_count} safe moves then."),
     CountIsZero},
    {FewSafeMoves, Mobility,
     tr("{move} soon leaves {mover} short of moves: only {squares} can be played without risking a "
        "corner. After {better}, {mover} has {better_count} safe moves then.")},
    {FewerMoves, Mobility,
     tr("{move} and its answer leave {mover} {count} moves, and shut it out of {squares}. {better} "
        "keeps {better_count}.")},
    {FlipsTooMany, FewDiscs,
     tr("{move} flips {count} discs ({squares}) where {better} flips {better_count}. Until the "
        "last moves, discs on the outside only give {foe} something to enclose.")},
    {OpensWall, Mobility,
     tr("{move} breaks through {foe}'s wall at {squares}, which gives {foe} {count} moves to "
        "choose from. {better} leaves {better_count}.")},
    {FreesOpponent, Mobility,
     tr("{move} opens {squares} to {foe}, who then has {count} moves to choose from. {better} "
        "leaves {better_count}.")},
    {MissesQuiet, FewDiscs,
     tr("{move} flips {squares} on the outside, where {foe} can get at it. {better} was a quiet "
        "move: it flips only inner discs.")},
    {LosesSquare, SharedSquares,
     tr("{move} lets {foe} take {square}, the square that {mover} needed. Both sides wanted it."),
     OnBetterSquare},
    {LosesSquare, SharedSquares,
     tr("{move} lets {foe} take {square}, a square that {mover} needed. After {better}, {mover} "
        "gets it next.")},
    {SpendsSpare, SharedSquares,
     tr("{move} uses up a square that {mover} needed later. {foe} cannot play there yet, so after "
        "{better} it is still in hand.")},
    {SpoilsSquare, SharedSquares,
     tr("{move} flips {squares}, and with that {mover} loses its own move at {square}, a square "
        "that it needed.")},
    {OpensSquare, SharedSquares,
     tr("{move} lets {foe} in at {square}, which is {foe}'s best reply. After {better}, {foe} "
        "cannot play there."),
     CountIsZero},
    {OpensSquare, SharedSquares,
     tr("{better} would have shut {foe} out of {square}, its best reply. {move} leaves it open.")},
    {LosesAccess, SharedSquares,
     tr("After {move}, {foe} answers {square}, and then {mover} can no longer play {better}, the "
        "square that it needed.")},
    {QuietReply, FewDiscs,
     tr("{move} gives {foe} an easy move at {square}. After {better}, that reply would flip more "
        "on the outside, and so cost {foe} more.")},
    {LosesRegion, Parity,
     tr("{move} gives {foe} the last move in the pocket {squares}, and no move there can answer "
        "it. After {better}, {mover} has it.")},
    {LosesDiscs, Counting,
     tr("{move} lets {foe} play {square} and flip {squares}, which lasts to the end.")},
    {MissesDiscs, Counting, tr("{better} would have flipped {squares}, which lasts to the end."),
     OnBetterSquare},
    {MissesDiscs, Counting,
     tr("After {better}, {mover} could play {square} and flip {squares}, which lasts to the end.")},
});

}  // namespace sentences

std::string in_words(const Reason& reason, Color mover, Square played, Square better) {
    using text::tr;
    const auto [kind, discs, plies, square, squares, count, better_count] = reason;
    const std::array holds{true, plies == 2, count == 0, square == better};  // By Condition.
    const auto sentence = std::ranges::find_if(sentences::all, [&](const auto& one) {
        return one.kind == reason.kind && holds[one.condition];
    });
    const auto who = view::words::color(mover);
    const auto foe = view::words::color(opponent(mover));
    const auto edge = square.row() == 0      ? tr("the top edge")
                      : square.row() == 7    ? tr("the bottom edge")
                      : square.column() == 0 ? tr("the left edge")
                                             : tr("the right edge");
    auto words = tr(sentence->text, fmt::arg("move", to_string(played)),
                    fmt::arg("better", to_string(better)), fmt::arg("mover", who),
                    fmt::arg("foe", foe), fmt::arg("square", to_string(square)),
                    fmt::arg("squares", view::words::squares(squares)), fmt::arg("count", count),
                    fmt::arg("better_count", better_count), fmt::arg("later", plies - 1),
                    fmt::arg("edge", edge));
    if (sentence->lesson != sentences::Counting) return words;
    const bool lost = kind == Reason::Kind::LosesDiscs;
    return words + " " +
           text::trn("After {1}, that disc ends up {2}'s.", "After {1}, those discs end up {2}'s.",
                     squares.size(), to_string(lost ? better : played), lost ? who : foe);
}

analysis::Topic topic_of(Reason::Kind kind) {
    using text::tr;
    const std::array by_lesson{
        tr("corners given away"),           tr("moves beside an empty corner"),
        tr("keeping your moves"),           tr("flipping too much too early"),
        tr("squares that both sides want"), tr("safe and unsafe edges"),
        tr("gaps left for a wedge"),        tr("the last move in a pocket"),
        tr("counting the last moves")};
    const int lesson = std::ranges::find(sentences::all, kind, &sentences::Sentence::kind)->lesson;
    return {by_lesson[lesson - sentences::Corners], lesson};
}

}  // namespace othello::coach
