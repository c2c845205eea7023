#include "onitama/extras.hpp"

namespace onitama {
namespace {

using Lessons = std::vector<lessons::Lesson<Onitama>>;
using text::tr;

Onitama::Setup deal(const char* cards) { return {{}, Dealer().pick(cards)}; }

Lessons on_the_rules() {
    return {
        {tr("Reading a card"),
         deal("tiger,crab,goose,rabbit,frog"),
         "",
         {"tiger:b1b3", "tiger:a1a3", "tiger:c1c3", "tiger:d1d3", "tiger:e1e3"},
         tr("You are Red. A card's middle is your piece, and its marks are where that may go: move "
            "any piece with Tiger."),
         tr("That was Crab. Tiger leaps two squares forward, as from b1 to b3."),
         tr("Any piece may use either of your cards, and it jumps over whatever is between.")},
        {tr("The exchange"),
         deal("tiger,crab,goose,rabbit,frog"),
         "",
         {"crab:b1b2", "crab:a1a2", "crab:c1c2", "crab:d1d2", "crab:e1e2"},
         tr("You swap the card that you use for the one on the table: move so that you hold Tiger "
            "and Frog."),
         tr("That gives Tiger away. Use the other card, as from b1 to b2."),
         tr("You took Frog. Crab lies on the table now, and Blue takes it next.")},
        {tr("Taking the master"),
         deal("rooster,dragon,frog,crab,tiger"),
         "crab:a5a4 dragon:d1b2 tiger:c5c3",
         {"rooster:b2c3"},
         tr("Landing on a piece captures it: win by capturing the master, who has the crown."),
         tr("Blue's master is on c3. Which piece and card reach it?"),
         tr("That is the first way to win. Before each move, see what the other cards attack.")},
        {tr("Reaching the temple"),
         deal("dragon,goose,frog,tiger,rooster"),
         "goose:d1c2 tiger:e5e3 rooster:c1d2 frog:d5e4 tiger:d2d4 goose:c5d5",
         {"frog:d4c5"},
         tr("There is a second way to win: bring your master to the temple where the other began."),
         tr("Blue's temple is c5, and only your master wins there."),
         tr("So a master that comes near a temple is always a threat.")}};
}

Lessons on_good_play() {
    return {
        {tr("The card you hand over"),
         deal("frog,dragon,crab,rooster,rabbit"),
         "rooster:c5b4 dragon:c1a2 rabbit:e5d4 rooster:b1c2 dragon:d4c5 rabbit:a2b3 rooster:d5c4 "
         "frog:d1b1 crab:b5d5",
         {"dragon:b3a2"},
         tr("Your master must flee to a2, and both cards go there: use the one that Blue cannot "
            "then trap it with."),
         tr("Only a2 is safe. And if Blue gets Rooster, your master is trapped there."),
         tr("Blue gets each card that you use, so choose it as carefully as the move."),
         {"rooster:b3a2 rabbit:c4b3 crab:a2a3 rooster:b4a3",
          tr("Your master must flee to a2. Go there with Rooster, and watch."),
          tr("Blue picked up your Rooster, and took your master with it.")}},
        {tr("Seeing a threat"),
         deal("crab,elephant,goose,tiger,rabbit"),
         "goose:b5c4 elephant:e1d2 tiger:e5e3 crab:d2d3 elephant:e3d2",
         {"tiger:d3d2"},
         tr("Blue's student on d2 attacks your master: find the move that stops it."),
         tr("Tiger also steps one square back."),
         tr("Before each move, pick the other side's nearest piece to see where it can go."),
         {"tiger:d3d5 rabbit:d2c1", tr("Tiger can take the student on d5. Play d3d5, and watch."),
          tr("You won a student and lost the game: Blue was attacking your master.")}},
        {tr("Guarding your students"),
         deal("elephant,tiger,rooster,rabbit,frog"),
         "tiger:a1a3 rabbit:d5c4",
         {"frog:a3b2"},
         tr("Blue attacks your student on a3: bring it back beside the others."),
         tr("Only the piece on a3 is in danger. Frog steps back diagonally."),
         tr("Keep your students together, so that you can take back whoever takes one."),
         {"elephant:e1d2 tiger:a5a3",
          tr("Bring out another student: play e1d2 with Elephant, and watch."),
          tr("Blue took the student on a3, and nothing of yours could take back.")}}};
}

}  // namespace

Lessons lessons_of(Onitama) {
    Lessons all = on_the_rules();
    std::ranges::move(on_good_play(), std::back_inserter(all));
    return all;
}

}  // namespace onitama
