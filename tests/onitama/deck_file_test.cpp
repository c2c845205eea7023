#include "harness/catch.hpp"
#include "onitama/decks.hpp"
#include "onitama/decks/dealer.hpp"
#include "onitama/decks/move_text.hpp"
#include "support/base/format.hpp"

using namespace onitama;

namespace {

constexpr const char* four_cards = "A red 0,1\nB red 0,1\nC blue 0,1\nD blue 0,1\n";

}  // namespace

TEST_CASE("A deck file may be typed or come from a spreadsheet") {
    const Card expected{"Red Panda", Color::Blue, {{-2, 0}, {1, -1}}};
    for (const std::string line :
         {"Red Panda blue 0,2 -1,-1",
          "\xEF\xBB\xBF# Mine\r\n\r\nRed Panda\tBLUE\t(0, +2) (-1, -1)  # good\r",
          "name,stamp,offsets\nRed Panda,blue,\"0,2 -1,-1\"", "Red Panda;blue;0,2;-1,-1;;"}) {
        CHECK(parse_deck(fmt::format("{}\n{}", line, four_cards)).front() == expected);
    }
}

TEST_CASE("A deck from a spreadsheet may have a title, and its columns in any order") {
    std::string sheet = "sep=;\nOur red deck, 2025\n\nNotes;Offsets;Name;Stamp\n";
    for (const auto* name : {"A", "B", "C", "D", "Red Panda"})
        sheet += fmt::format("\"red; 1,1\";0,2 −1,-1;{};blue\n", name);
    CHECK(parse_deck(sheet).back() == Card{"Red Panda", Color::Blue, {{-2, 0}, {1, -1}}});
}

TEST_CASE("A card keeps its name to the byte, so that a saved game finds it") {
    const auto deck =
        parse_deck("Ｔora red 0,1\nTorah red 0,1\nJoa\u0303o red 0,1\nJoão red 0,1\nµ red 0,1");
    const Deal deal{deck[0], deck[1], deck[2], deck[3], deck[4]};
    for (CardId id = 0; id < 5; ++id)
        CHECK(cards_named(deal, parse_moves(card_key(deal[id].name) + ":a1a2", deal).at(0).card) ==
              std::vector{id});
    CHECK(deck[0].name == "Ｔora");
}

TEST_CASE("A fault in a deck file names its line and cause") {
    const auto with = [](const char* line) { return parse_deck(four_cards + std::string(line)); };
    CHECK_THROWS_WITH(with("Yak 0,1"), has("line 5: no stamp"));
    CHECK_THROWS_WITH(with("Yak red"), has("line 5: Yak has no offset"));
    CHECK_THROWS_WITH(with("Yak red 0,3"), has("line 5") && has("5x5"));
    CHECK_THROWS_WITH(with("Yak red 0,1 2"), has("two numbers"));
    CHECK_THROWS_WITH(with("Yak red 0,x"), has("\"x\" is not a number"));
    CHECK_THROWS_WITH(with("b red 0,1"), has("already on line 2"));
    CHECK_THROWS_WITH(with("a1 red 0,1"), has("read as a move"));
    CHECK_THROWS_WITH(with("Le\xe3o red 0,1"), has("not UTF-8"));
    CHECK_THROWS_WITH(with(""), has("at least five"));
}

TEST_CASE("A deal is five different known cards") {
    CHECK(Dealer().pick("Sea Snake, tiger,ox,FOX,kirin")[0].name == "Sea Snake");
    CHECK_THROWS_WITH(Dealer().pick("tiger,ox"), has("five cards"));
    CHECK_THROWS_WITH(Dealer().pick("tiger,ox,fox,dog,yak"), has("\"yak\""));
    CHECK_THROWS_WITH(Dealer().pick("tiger,ox,fox,dog,ox"), has("two cards"));
}

TEST_CASE("The built-in cards match the reference table") {
    NEEDS_SHARED_FILES();
    CHECK(Dealer::open(harness::shared_file("onitama/cards.tsv")).own_cards == full_deck());
}
