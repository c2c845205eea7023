#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/table.hpp"

using namespace othello;
using harness::OthelloTable;

TEST_CASE("The side without a move is the one said to pass") {
    OthelloTable table;
    table.say(harness::early_pass);
    CHECK(table.status().announcement == "Black has no legal move and passes. White moves again.");
    CHECK_THAT(table.status().situation, has("Black 8, White 4."));
    CHECK(table.status().prompt == "White to move");
    table.say("e3");
    CHECK(table.status().announcement.empty());
}

TEST_CASE("Undo and redo step across a pass") {
    OthelloTable table;
    table.say(harness::early_pass);
    table.say("undo");
    CHECK(table.status().prompt == "White to move");
    CHECK(table.game().state().board.at(Square(2)) == Cell::Empty);
    table.say("R");
    CHECK_THAT(table.status().announcement, has("Black has no legal move"));
    CHECK(table.say("redo") == "There is no move to redo.");
}

TEST_CASE("Undo takes back one move, and the counts follow") {
    OthelloTable table;
    for (const auto* line : {"f5", "d6", "undo"}) table.say(line);
    CHECK(table.moves() == "f5");
    CHECK_THAT(table.status().situation, has("Black 4, White 1."));
    table.say("f6");
    CHECK(table.say("redo") == "There is no move to redo.");
}

TEST_CASE("Undo and redo take a number of moves") {
    OthelloTable table({"f5d6c3d3", "undo 3"});
    CHECK(table.moves() == "f5");
    table.say("r 2");
    CHECK(table.moves() == "f5 d6 c3");
    CHECK(table.say("undo two") == "two is not a number of moves.");
}

TEST_CASE("A finished game reopens and ends again") {
    OthelloTable table;
    table.say(harness::wipe_out);
    table.say("undo");
    CHECK(table.status().prompt == "Black to move");
    table.say("f4");
    CHECK(table.status().announcement ==
          "Game over: Black 13, White 0. Black wins. Tournament score: 64-0.");
    CHECK(table.say("a1") == "The game is over.");
}

TEST_CASE("A refused line says why and changes nothing") {
    OthelloTable table;
    CHECK(table.say("d4") == "d4 is occupied. White has a disc there.");
    CHECK(table.say("a1") == "a1 flips no disc.");
    CHECK(table.say("d3d4d5") ==
          "Move 2 of 3 is refused, so none was played: d4 is occupied. Black has a disc there.");
    CHECK_THAT(table.say("9,9"), has("9,9 is not a square"));
    CHECK_THAT(table.say("pass"), has("cannot pass"));
    CHECK_THAT(table.say("resign 3"), has("nothing after it"));
    CHECK_THAT(table.say("f5" + std::string(1023, ' ')), has("1,024"));
    CHECK(table.game().tree.size() == 1);
    CHECK(table.status().prompt == "Black to move");
    CHECK(table.say("f5" + std::string(1022, ' ')).empty());
}

TEST_CASE("Resign and new ask first in mid-game") {
    OthelloTable table({"set black Ana", "set white Rui"});
    for (const auto* line : {"f5", "resign"}) table.say(line);
    CHECK(table.status().prompt == "Resign the game for Rui (White)? (y/n)");
    for (const auto* line : {"n", "new", ""}) table.say(line);
    CHECK(table.moves() == "f5");
    for (const auto* line : {"resign", "Y"}) table.say(line);
    CHECK_THAT(table.status().announcement, has("Ana (Black) wins by resignation."));
    table.say("undo");
    CHECK(table.moves() == "f5");
    for (const auto* line : {"new", "yes"}) table.say(line);
    CHECK(table.status().prompt == "Rui (Black) to move");
}

TEST_CASE("Marks and a handicap stay with their player when colours swap") {
    OthelloTable table({"set handicap 1", "set marks black"});
    CHECK_THAT(table.status().situation, has("d3 c4 f5 e6"));
    table.say("new");
    CHECK_THAT(table.terminal.text(), !has("d3"));
    CHECK(table.game().state().board.at(Square(0)) == Cell::White);
    CHECK(table.say("moves") == "Legal moves: d3 c4 f5 e6");
}

TEST_CASE("A start that forces a pass says so") {
    const OthelloTable table({"set position OX" + std::string(62, '-') + " X"});
    CHECK(table.status().announcement == "Black has no legal move and passes. White begins.");
}

TEST_CASE("No line of noise changes the position by halves") {
    std::mt19937_64 random(3);
    const std::string alphabet = "cdef3456 ,.-p\033\xff";
    OthelloTable table;
    for (int i = 0; i < 3000; ++i) {
        std::string line;
        for (auto length = random() % 7; length > 0; --length)
            line += alphabet[random() % alphabet.size()];
        const auto before = table.moves();
        if (!table.say(line).empty()) REQUIRE(table.moves() == before);
    }
    CHECK_FALSE(table.moves().empty());
}

TEST_CASE("A pass that is typed after an automatic one is told who has passed") {
    OthelloTable table({"set black Ana", harness::early_pass});
    for (const auto* line : {"pass", "--"})
        CHECK(table.say(line) ==
              "Ana (Black) has passed already, since passes are automatic. It is White's turn.");
    CHECK(table.say("pass e3").empty());
    CHECK(table.moves().ends_with("e3"));
}

TEST_CASE("What people say for undo and new points to them") {
    OthelloTable table({"f5"});
    for (const auto* line : {"oops", "takeback", "Take back"})
        CHECK(table.say(line) == "Type undo to take back a move.");
    CHECK(table.say("rematch") == "Type new for the next game.");
}
