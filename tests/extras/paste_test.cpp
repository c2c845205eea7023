#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/oracle.hpp"
#include "harness/table.hpp"

using harness::OnitamaTable;
using harness::OthelloTable;

TEST_CASE("Pasted moves that go on from the board are played, whole or not at all") {
    OthelloTable table({"f5"});
    CHECK_THAT(table.terminal.paste("1... d6 2. c3\rd3 3. a8"),
               has("none was played") && has("a8 flips no disc"));
    CHECK(table.moves() == "f5");
    table.terminal.paste("1... d6 2. c3\rd3 *\r");
    CHECK(table.moves() == "f5 d6 c3 d3");
    table.terminal.paste("f5d6c3d3c4");
    CHECK(table.moves() == "f5 d6 c3 d3 c4");
}

TEST_CASE("A record with players of its own is studied, and scores for nobody") {
    OthelloTable table({"set black Ana", "set white Bo", "set match 3", GENERATE("", "d3")});
    const auto moves = table.moves();
    CHECK_THAT(
        table.terminal.paste("[Black \"Cy\"]\r[White \"Di\"]\r\r" + std::string(harness::wipe_out)),
        has("Study board") && has("Cy (Black) wins"));
    CHECK_THAT(table.terminal.type("back\n"), has("Game 1 of 3: Ana 0, Bo 0"));
    CHECK(table.moves() == moves);
}

TEST_CASE("Another position starts the game, or else opens on the study board") {
    OthelloTable table({"set clock 5"});
    const auto position = othello::play({}, *othello::parse_square("d3"));
    CHECK_THAT(table.terminal.paste(to_string(position) + " c3"),
               has("Black to move") && has("5:00") && !has("Study"));
    CHECK_THAT(table.terminal.paste("f5d6c3"), has("Study board") && has("Last move: Black c3"));
    CHECK_THAT(table.terminal.paste(to_string(othello::handicap_start(4)).substr(0, 64)),
               has("number of discs"));
    CHECK(table.saved().ply() == 1);
    CHECK(table.moves() == "c3");
}

TEST_CASE("A typed move that is illegal here is never another game") {
    OthelloTable table({"f5"});
    for (const auto* line : {"d3", "d3c3", "d3-c3-b3 and so on"})
        CHECK_THAT(table.say(line), has("d3 flips no disc"));
    CHECK_THAT(table.terminal.paste("d3"), has("d3 flips no disc") && !has("Study"));
}

TEST_CASE("A paste keeps to a fair game, and to a line that is being typed") {
    OthelloTable table({"set fair yes", "f5"});
    CHECK_THAT(table.terminal.paste("d3c3b3"), has("Not in a fair game."));
    table.terminal.type("set white ");
    table.terminal.paste("f6\033");
    CHECK_THAT(table.terminal.type("\n"), has("f6? (White)"));
    CHECK_THAT(table.terminal.paste("moves"), has("> moves"));
    CHECK_THAT(table.terminal.paste("Dear Ana,\rhello"), has("none of it was used"));
}

TEST_CASE("Transcript and position give back what the board shows") {
    OthelloTable table({"f5d6", "study", "undo"});
    CHECK(table.say("transcript") == "f5");
    CHECK(table.say("position") == to_string(othello::play({}, othello::Square(37))));
}

TEST_CASE("Joao finds João in a list") {
    OthelloTable table({"set black João", "f5", "new", "y", "set white Bo", "d3", "games"});
    CHECK_THAT(table.terminal.type("joao"), has("1 game") && has("João"));
}

TEST_CASE("Onitama takes numbers, captures, and a piece and then its square") {
    OnitamaTable table({std::string("set cards ") + harness::starter_deal});
    CHECK_THAT(table.say("Sav x.txt"), has("Sav x.txt is not"));
    table.terminal.paste("1. Frog c5d4 2.Tiger d1-d3\r3. crab a5a4");
    table.say("d3");
    table.say("c4");
    table.say("5. Tiger d4d2 Dragon b1xd2");
    CHECK_THAT(table.terminal.text(), has("Red wins by capturing"));
}
