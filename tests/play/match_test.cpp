#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/table.hpp"

using harness::OthelloTable;

namespace {

OthelloTable match_of(const std::string& games) {
    return OthelloTable({"set black Ana", "set white Bo", "set match " + games});
}

int resumable(const OthelloTable& table) {
    const auto folder_of = [](const auto& saved) { return saved.path.parent_path(); };
    return static_cast<int>(
        std::ranges::count(table.archive.all(), table.archive.folder(), folder_of));
}

}  // namespace

TEST_CASE("The score follows the names as the colours swap") {
    auto table = match_of("none");
    table.say(harness::wipe_out);
    CHECK_THAT(table.terminal.type("new\n"),
               has("Game 2: Ana 1, Bo 0") && has("Bo (Black) to move"));
    table.say(harness::drawn_game);
    CHECK_THAT(table.terminal.text(), has("Game 2: Ana 1, Bo 0, 1 draw"));
    CHECK_THAT(table.terminal.type("undo\n"), has("Game 2: Ana 1, Bo 0\n"));
}

TEST_CASE("Players without names are told apart") {
    OthelloTable table;
    table.say(harness::wipe_out);
    CHECK_THAT(table.terminal.type("new\n"), has("Player 1 (White) 1, Player 2 (Black) 0"));
}

TEST_CASE("A match ends with its winner, and discs break a tie") {
    auto table = match_of("2");
    table.say(harness::wipe_out);
    CHECK_THAT(table.terminal.text(), has("The match goes on") && !has("Match over"));
    table.say("new");
    SECTION("on games") {
        CHECK_THAT(table.terminal.type("resign\ny\n"), has("Ana wins the match 2-0."));
        CHECK_THAT(table.terminal.type("new\n"), has("Game 1 of 2: Bo 0, Ana 0"));
    }
    SECTION("a wipe-out and a resignation both count 64") {
        CHECK_THAT(table.terminal.type("f5\nresign\ny\n"), has("Match over: drawn 1-1."));
    }
    SECTION("on discs") {
        // Black wins this one 33-27, with four squares empty.
        table.say(
            "f5f6e6f4e3c5g5d6g6h4e7g4f3g3d3f8f7d7h3c2d8g8h5d2e2h6h7e1c8c7b6f2c6b5f1g1e8b8c4a6c3b4b3"
            "a4a5a3b7b2d1g2h2c1a2b1a7g7");
        CHECK_THAT(table.terminal.text(), has("Ana wins the match on discs, 91-37"));
    }
    SECTION("drawn") {
        table.say(harness::wipe_out);
        CHECK_THAT(table.terminal.text(), has("Match over: drawn 1-1."));
    }
}

TEST_CASE("A game of a match that is left unfinished is played again") {
    auto table = match_of("2");
    CHECK_THAT(table.terminal.type("f5\nnew\ny\n"),
               has("Game 1 of 2") && has("Ana (Black) to move"));
    table.say("d3");
    CHECK(resumable(table) == 1);
}

TEST_CASE("A match keeps a game that was resigned before any move") {
    auto table = match_of("2");
    table.terminal.type("resign\ny\n");
    CHECK(table.saved().match().wins.second == 1);
}

TEST_CASE("A match can be resumed between its games") {
    auto table = match_of("3");
    table.say(harness::wipe_out);
    table.say("new");
    CHECK(table.saved().match().wins.first == 1);
    table.say("f5");
    REQUIRE(resumable(table) == 1);

    CHECK(table.archive.latest({})->scoreboard.match_before.wins.second == 1);
    CHECK(table.archive.all().size() == 2);
}

TEST_CASE("A match is won as soon as its leader cannot be caught, and may still be played out") {
    auto table = match_of("3");
    table.terminal.type("f5\nresign\ny\nnew\nresign\ny\n");
    CHECK_THAT(table.terminal.text(), has("Ana wins the match 2-0.") && !has("goes on"));
    CHECK(resumable(table) == 0);
    CHECK_THAT(table.terminal.type("new\n"), has("Game 3 of 3: Ana 2, Bo 0"));
}

TEST_CASE("An earlier game opens on the study board, and the match stays as it is", "[threads]") {
    auto table = match_of("5");
    table.say(harness::wipe_out);
    const auto first_game = table.play.autosave().id();
    table.say("new");
    if (GENERATE(false, true)) table.say("f5");
    table.say("resume " + first_game);
    CHECK_THAT(table.terminal.text(), has("Study board") && has("Game over: Black 13, White 0."));
    table.say("undo");
    CHECK_THAT(table.terminal.type("back\n"), has("Game 2 of 5: Ana 1, Bo 0"));
    CHECK(table.archive.read(*table.archive.find(first_game)).result.has_value());
    table.terminal.type("resume " + first_game + "\nnew\n");
    if (table.shell.asking()) table.say("y");
    CHECK_THAT(table.terminal.text(), has("Game 2 of 5: Ana 1, Bo 0"));
}

TEST_CASE("An attempt that was started again is no part of the match any more") {
    auto table = match_of("3");
    table.say("f5");
    const auto attempt = table.play.autosave().id();
    CHECK_THAT(table.terminal.type("new\ny\nd3\nresume " + attempt + "\n"),
               has("Black f5") && !has("Game 1 of 3"));
}
