#include "onitama/lessons/lessons.hpp"

namespace onitama {

std::vector<lessons::Lesson<Onitama>> lessons_of(Onitama) {
    using text::tr;
    const auto deal = [](const char* cards) { return Onitama::Setup{{}, Dealer().pick(cards)}; };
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
         tr("So a master that comes near a temple is always a threat.")},
        {tr("The card you hand over"),
         deal("frog,dragon,crab,rooster,rabbit"),
         "rooster:c5b4 dragon:c1a2 rabbit:e5d4 rooster:b1c2 dragon:d4c5 rabbit:a2b3 rooster:d5c4 "
         "frog:d1b1 crab:b5d5",
         {"dragon:b3a2"},
         tr("Your master must flee to a2, and both cards go there: use the one that Blue cannot "
            "then trap it with."),
         tr("Only a2 is safe. And if Blue gets Rooster, your master is trapped there."),
         tr("Blue gets each card that you use, so choose it as carefully as the move.")}};
}

}  // namespace onitama
