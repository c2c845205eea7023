#include "othello/extras.hpp"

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

Lessons on_the_corners() {
    return {
        {tr("Corners"),
         {},
         "d3c3f5d6c4c5b3a2a3e3",
         {"a1"},
         tr("One move here gives you a disc that can never be flipped: find it."),
         tr("That disc could be enclosed later. Which squares have no side to be enclosed from?"),
         tr("A corner is yours for good, and so are the discs that grow from it along the edges."),
         {"b4 a4", tr("You are Black, and b4 looks like a normal move. Play it, and watch."),
          tr("White slips in at a4, and your way to the corner a1 is gone.")}},
        {tr("Beside the corners"),
         {},
         "e6f4f3f2g4h5h4c6c4h3e2d1",
         {"f1"},
         tr("A disc beside an empty corner is a bridge to it: find the move that gives White no "
            "corner."),
         tr("White would flip that disc and take the corner."),
         tr("Keep off the three squares beside an empty corner for as long as you can."),
         {"g2 h1", tr("g2 is next to a corner, so it may look strong. Play it, and watch."),
          tr("White flips your disc from h1, and will never be flipped there.")}}};
}

Lessons on_having_moves() {
    return {
        {tr("Keeping your moves"),
         {},
         "d3c3e6f6b3b2g6e7a1c4d8e8c5h6",
         {"f8"},
         tr("Whoever runs short of moves must soon play a bad one: leave White only two."),
         tr("That opens new squares for White. Flip as little as you can on the outside."),
         tr("Keep your own choices many and the other side's few, and the corners will come."),
         {"g5 c8", tr("White has few discs and few moves. Attack them with g5, and watch."),
          tr("g5 gave White new squares to play on, so White is in no hurry now.")}},
        {tr("Fewer discs early"),
         {},
         "d3e3f4c3e6e7d2c2f6c4d8f5",
         {"c5"},
         tr("Early on, each disc of yours is something for White to enclose: flip just one."),
         tr("That flips more than one. Discs only count at the end."),
         tr("A few discs in the middle keep your moves and give away few. Go for discs in the last "
            "ten moves."),
         {"b4 f3", tr("More discs win, so it is tempting to flip many. Play b4, and watch."),
          tr("Your new discs lie on the outside, and White has plenty to enclose.")}},
        {tr("The square that both want"),
         {},
         "d3c3c4c5f6e3c6f5",
         {"f4"},
         tr("Take the square that White wants too, before White does."),
         tr("That square can wait. Where did White play a moment ago?"),
         tr("Before you move, ask where the other side would like to play."),
         {"f3 f4", tr("f3 and f4 both look good, so start with f3. Play it, and watch."),
          tr("White takes f4, and you never get it. The order mattered.")}}};
}

Lessons on_the_edges() {
    return {{tr("Edges"),
             {},
             "c4e3f5e6f6g4g5g6f3g3f2e1f7e8h5f4h6d6h4h3h2d7e2g7f1g1c7c6c5b4b5b3",
             {"c3"},
             tr("Leave that corner alone for now: find the move on the left that flips one inner "
                "disc."),
             tr("Look between b3 and the middle of the board."),
             tr("Five discs with a gap at one end are an unbalanced edge. Six, or four in the "
                "middle, are safe."),
             {"h8 h7 g8 h1",
              tr("You hold five discs on the right edge, and White offers the corner h8. Take it, "
                 "and watch."),
              tr("White fills the gap at h7, and then takes h1 and your whole edge.")}},
            {tr("Wedges"),
             {},
             "d3c3f5d2d1f6c4f4b4e3f2c6e6f3c5e2",
             {"e1"},
             tr("Play on the top edge without leaving a gap."),
             tr("Keep your discs on an edge side by side."),
             tr("A gap of one square between your discs is an invitation. Leave none, or two."),
             {"f1 e1",
              tr("You have d1, and f1 would be a second disc on that edge. Play it, and watch."),
              tr("White wedges in at e1. With your discs on both sides, you cannot flip it along "
                 "the edge.")}}};
}

Lessons on_the_ending() {
    const auto start = [](const char* cells) { return Othello::Setup{parse_position(cells)}; };
    return {{tr("Parity"),
             start("O-OOOOOX-OOOOOOXXXOXOOOXXXXOOOXXXXXOOXOXXXXXXOOXXXXXXXO-X-XXXXOO X"),
             "",
             {"h7"},
             tr("Play in a pocket of one square, and keep the pair for later."),
             tr("b1 and a2 are a pair: whoever plays there first is answered."),
             tr("The last move in a pocket cannot be answered, so play where an odd number of "
                "squares is left."),
             {"b1 a2 h7 b8",
              tr("Four squares are left, and b1 and a2 make a pocket of two. Play b1, and watch."),
              tr("White had the last move in that pocket, and wins by 4 discs.")}},
            {tr("Counting the ending"),
             start("XXXXXXX-XXOXOOOXXOXOXOOXXOXXOXOXXXXOXXOXXXOXXXO-XOXXXXO-OOOOXXOX X"),
             "",
             {"h7"},
             tr("For each move, count what you flip and take away what White then flips."),
             tr("Look at row 7: who gets to flip along it?"),
             tr("With three or four squares left, count each order to the end. This one wins by 4 "
                "discs."),
             {"h6 h7 h1", tr("Three squares are left, and h6 flips the most. Play it, and watch."),
              tr("White's answer took a whole row, and White wins by 2 discs.")}}};
}

}  // namespace

Lessons lessons_of(Othello) {
    Lessons all = on_the_rules();
    for (const auto& more : {on_the_corners(), on_having_moves(), on_the_edges(), on_the_ending()})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

}  // namespace othello
