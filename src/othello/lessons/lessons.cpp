#include "othello/lessons/lessons.hpp"

namespace othello {

namespace {

using Lessons = std::vector<lessons::Lesson<Othello>>;
using text::tr;

Lessons on_the_rules() {
    return {
        {tr("Enclosing"),
         {},
         "",
         {"f5", "d3", "c4", "e6"},
         tr("You are Black: place a disc so that a white one lies between it and another of "
            "yours."),
         tr("Try d3, c4, f5 or e6."),
         tr("What you enclose turns to your colour. Whoever has more discs at the end wins.")},
        {tr("Several lines at once"),
         {},
         "f5f6f7g5d3c2f3e3d2e7",
         {"f4"},
         tr("A disc encloses across, down and diagonally: find the square that does so in three "
            "directions."),
         tr("Look for a gap with white discs on several sides."),
         tr("Every enclosed line flips, and you cannot choose among them.")},
        {tr("Passing"),
         {},
         "d3e3f2c2f3g3e2e1d2c1d1c3f1d6",
         {"b1"},
         tr("A player with no move must pass: find the move that leaves White none."),
         tr("White could still answer. Look along the top edge."),
         tr("White cannot enclose anything and passes, so you move again. When neither can move, "
            "the game ends.")}};
}

Lessons on_good_play() {
    return {
        {tr("Corners"),
         {},
         "d3c3f5d6c4c5b3a2a3e3",
         {"a1"},
         tr("One move here gives you a disc that can never be flipped: find it."),
         tr("That disc could be enclosed later. Which squares have no side to be enclosed from?"),
         tr("A corner is yours for good, and so are the discs that grow from it along the edges.")},
        {tr("Beside the corners"),
         {},
         "e6f4f3f2g4h5h4c6c4h3e2d1",
         {"f1"},
         tr("A disc beside an empty corner is a bridge to it: find the move that gives White no "
            "corner."),
         tr("White would jump over that disc and take the corner."),
         tr("Keep off the three squares beside an empty corner for as long as you can.")},
        {tr("Keeping your moves"),
         {},
         "d3c3e6f6b3b2g6e7a1c4d8e8c5h6",
         {"f8"},
         tr("Whoever runs short of moves must soon play a bad one: leave White only two."),
         tr("That opens new squares for White. Flip as little as you can on the outside."),
         tr("Keep your own choices many and the other side's few, and the corners will come.")},
        {tr("Fewer discs early"),
         {},
         "d3e3f4c3e6e7d2c2f6c4d8f5",
         {"c5"},
         tr("Early on, each disc of yours is something for White to enclose: flip just one."),
         tr("That flips more than one. Discs only count at the end."),
         tr("A few discs in the middle keep your moves and give away few. Go for discs in the last "
            "ten moves.")}};
}

}  // namespace

Lessons lessons_of(Othello) {
    Lessons all = on_the_rules();
    std::ranges::move(on_good_play(), std::back_inserter(all));
    return all;
}

}  // namespace othello
